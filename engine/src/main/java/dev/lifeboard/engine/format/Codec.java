package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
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

  /** Reads from a line for which one of those two holds. */
  PatternFile read(Candidate at);

  /** Asked only of a format that has an extension. */
  default String write(PatternFile file) {
    throw new UnsupportedOperationException();
  }

  /** What the format has no room for. */
  default List<Message> losses(PatternFile file) {
    return List.of();
  }
}
