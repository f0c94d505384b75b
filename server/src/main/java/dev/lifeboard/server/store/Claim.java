package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.server.board.BoardId;

/**
 * One sharer's hold on a stored board, which is served while any claim on it stands.
 *
 * @param digest the same for all of a sharer's copies of one board, whatever their titles
 * @param untitled the id that the board has without a title
 * @param changes how often it was withdrawn or renewed, so that of two copies the later is known
 */
record Claim(String digest, String untitled, int changes) {
  /** Stands for everyone who shared a board with no secret, and so can never be withdrawn. */
  static final Claim PERMANENT = new Claim("", "", 0);

  /** Salted, so that the database does not show which boards are one person's. */
  static Claim of(String secret, String untitled) {
    return new Claim(BoardId.of((untitled + " " + secret).getBytes(UTF_8)), untitled, 0);
  }
}
