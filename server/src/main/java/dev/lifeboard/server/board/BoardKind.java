package dev.lifeboard.server.board;

import dev.lifeboard.server.picture.Picture;

/**
 * All that the server knows about one mode's boards. {@link BoardKinds} finds each by its name: the
 * mode's, followed by "Kind".
 */
interface BoardKind {

  /** As {@link BoardDocument#validate}. */
  void validate(BoardDocument document, int megabytes);

  /** As {@link BoardDocument#draw}. */
  void draw(BoardDocument document, Picture picture, int megabytes);
}
