package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import java.util.List;

/** Life 1.05 and 1.06, and Xlife, from which they came. What it writes is Life 1.06. */
final class LifeCodec implements Codec {
  /** Xlife has no mark of its own, but a {@code #P}, {@code #A} or {@code #R} above its cells. */
  static boolean isXlife(Candidate at) {
    return Text.count(at.tags(), "PAR") > 0 && LifeReader.isCells(at.line());
  }

  @Override
  public boolean isNamedBy(String line) {
    return Text.has(line, 0, "#life")
        && (line.length() == 5 || line.startsWith("1.", Text.skipBlanks(line, 5)));
  }

  @Override
  public boolean startsAt(Candidate at) {
    return isXlife(at);
  }

  @Override
  public PatternFile read(Candidate at) {
    return LifeReader.read(isNamedBy(at.line()) ? at.lines() : at.fromComments());
  }

  @Override
  public String write(PatternFile file) {
    return Life106Writer.write(file);
  }

  @Override
  public List<Message> losses(PatternFile file) {
    return Losses.ofBareCells(file.board(), false, false);
  }
}
