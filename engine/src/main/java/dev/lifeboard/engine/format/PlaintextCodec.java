package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.util.List;

/** Pictures of dots and Os, under {@code !} comments or none. */
final class PlaintextCodec implements Codec {
  @Override
  public boolean startsAt(Candidate at) {
    String line = at.line();
    if (LifeCodec.isXlife(at)) {
      return false;
    }
    if (line.startsWith("!")) {
      return !at.previous().startsWith("!") && !isAboveOtherCells(at);
    }
    if (BoardCodec.isRow(line)) {
      return false;
    }
    boolean mixed = line.contains(".") && Characters.count(line, "Oo*") > 0;
    return PlaintextReader.looksLikeRow(line)
        && (at.isAlone() || PlaintextReader.looksLikeRow(at.next()) || (at.adjacent() && mixed));
  }

  /** Whether these comments stand above a table, or a picture in other symbols. */
  private static boolean isAboveOtherCells(Candidate at) {
    LineScanner below = at.ahead();
    while (below.line().startsWith("!")) {
      if (!below.nextFilled()) {
        return false;
      }
    }
    Candidate first = Candidate.first(below);
    return BoardCodec.isRow(first.line()) || Format.PICTURE.codec.startsAt(first);
  }

  @Override
  public PatternFile read(Candidate at) {
    PatternFile picture = PlaintextReader.read(at.fromComments(), at.draftWithComments());
    if (picture.board().cells().isEmpty() && !at.line().startsWith("!")) {
      throw new InputException("format.noPattern");
    }
    return picture;
  }

  @Override
  public String write(PatternFile file) {
    StringBuilder out = new StringBuilder();
    // The opening comment is what tells every reader the format, so it is there even with no name.
    out.append(file.name().isEmpty() ? "!Name:\n" : "");
    Board board = file.board();
    Box box = board.cells().bounds();
    Metadata.write(out, file, "!Name: ", "!Author: ", "!");
    // With a blank after its mark, a person's comment is not taken for one of the lines below.
    out =
        new StringBuilder(
            out.toString()
                .replace("\n" + PlaintextReader.RULE, "\n! Rule:")
                .replace("\n" + PlaintextReader.POSITION, "\n! Position:"));
    if (!board.rule().equals(LifeRule.LIFE) || board.topology().hasEdges()) {
      out.append(PlaintextReader.RULE + " " + new RuleSpec(board.rule(), board.topology()) + "\n");
    }
    if (box != null && board.topology().hasEdges()) {
      out.append(PlaintextReader.POSITION + " " + box.x() + "," + box.y() + "\n");
    }
    return out
        + (box == null
            ? ".\n"
            : PictureWriter.write(Format.PLAINTEXT, board.cells(), box, '.', 'O'));
  }

  @Override
  public List<Message> changes(Board board) {
    return Losses.ofStatesPhaseAndPlace(board, board.topology().hasEdges());
  }

  @Override
  public List<Message> losses(PatternFile file) {
    Board board = file.board();
    Box box = board.cells().bounds();
    boolean moves =
        box != null
            && !board.topology().hasEdges()
            && (box.x().signum() != 0 || box.y().signum() != 0);
    List<Message> losses = Losses.of(file, moves, true);
    if (!board.rule().equals(LifeRule.LIFE) || board.topology().hasEdges()) {
      losses.add(
          Message.of("format.loses.elsewhere", new RuleSpec(board.rule(), board.topology())));
    }
    return losses;
  }
}
