package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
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
      return !BoardCodec.isRow(at.next());
    }
    boolean mixed = line.contains(".") && Text.count(line, "Oo*") > 0;
    return PlaintextReader.looksLikeRow(line)
        && (at.isAlone() || PlaintextReader.looksLikeRow(at.next()) || (at.adjacent() && mixed));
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
    Words.write(out, file, "!Name: ", "!Author: ", "!");
    Pattern cells = file.board().cells();
    Box box = cells.bounds();
    return box == null
        ? out.toString()
        : out + PictureWriter.write(Format.PLAINTEXT, cells, box, '.', 'O');
  }

  @Override
  public List<Message> losses(PatternFile file) {
    Box box = file.board().cells().bounds();
    boolean moves = box != null && (box.x().signum() != 0 || box.y().signum() != 0);
    return Losses.ofBareCells(file.board(), false, moves);
  }
}
