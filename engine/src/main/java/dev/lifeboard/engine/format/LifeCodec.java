package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.List;

/** Life 1.05 and 1.06, and Xlife, from which they came. What it writes is Life 1.06. */
final class LifeCodec implements Codec {
  /** Xlife has no mark of its own, but a {@code #P}, {@code #A} or {@code #R} above its cells. */
  static boolean isXlife(Candidate at) {
    return Characters.count(at.tags(), "PAR") > 0
        && ((LifeReader.isCells(at.line()) && !BoardCodec.isRow(at.line()))
            || PairsCodec.isPair(at.line()));
  }

  @Override
  public boolean isNamedBy(String line) {
    return Characters.has(line, 0, "#life")
        && (line.length() == 5 || line.startsWith("1.", Characters.skipBlanks(line, 5)));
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
  public List<Message> changes(Board board) {
    List<Message> changes = Losses.ofStatesAndPhase(board);
    if (!board.rule().equals(LifeRule.LIFE)) {
      changes.add(Message.of("format.changes.rule", board.rule()));
    }
    if (board.topology().hasEdges()) {
      changes.add(Message.of("format.changes.grid"));
    }
    return changes;
  }

  @Override
  public List<Message> losses(PatternFile file) {
    return Losses.of(file, false, false);
  }
}
