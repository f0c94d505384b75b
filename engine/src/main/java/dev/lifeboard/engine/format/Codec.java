package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import java.util.List;

/**
 * All that is particular to one format: how to know it, read it and perhaps write it. {@link
 * Format} lists them.
 */
interface Codec {
  /** Whether this line names the format, wherever in a text it stands. */
  default boolean isNamedBy(String line) {
    return false;
  }

  /** Whether this format's cells start here, in a text where no line names a format. */
  default boolean startsAt(Candidate at) {
    return false;
  }

  /** As {@link #startsAt}, for a line that starts with {@code #} and so is usually a comment. */
  default boolean startsAtHash(Candidate at) {
    return false;
  }

  /** Reads from a line for which one of those holds. */
  PatternFile read(Candidate at);

  /** Asked only of a format that has an extension. */
  default String write(PatternFile file) {
    throw new UnsupportedOperationException();
  }

  /** Why the board would run otherwise once written and opened, here or in Golly. */
  default List<Message> changes(Board board) {
    return List.of();
  }

  /** What else the format has no room for. */
  default List<Message> losses(PatternFile file) {
    return List.of();
  }
}
