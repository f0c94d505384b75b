package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.packing.PackedCells;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Spells a pattern file as autosave stores it. Released records hold this, so it may only grow. */
final class SavedFile {
  private SavedFile() {}

  /** The caller adds the "cells", when it has packed them. */
  static Data allButCells(PatternFile file) {
    Board board = file.board();
    List<Data> comments = new ArrayList<>();
    file.comments().forEach(line -> comments.add(Data.create().put("text", line)));
    List<Data> warnings = new ArrayList<>();
    file.warnings().forEach(warning -> warnings.add(Data.create().put("warning", warning)));
    Box frame = file.scriptFrame();
    Data script = Data.create();
    if (frame != null) {
      script
          .put("x", frame.x())
          .put("y", frame.y())
          .put("width", frame.width())
          .put("height", frame.height());
    }
    return placeOf(board.generation(), board.cells())
        .put("script", script)
        .put("rule", new RuleSpec(board.rule(), board.topology()).source())
        .put("name", file.name())
        .put("author", file.author())
        .put("comments", comments)
        .put("warnings", warnings);
  }

  static PatternFile read(Data data) {
    RuleSpec spec = RuleSpec.parse(data.text("rule"));
    List<String> comments = new ArrayList<>();
    data.children("comments").forEach(line -> comments.add(line.text("text")));
    List<Message> warnings = new ArrayList<>();
    data.children("warnings").forEach(warning -> warnings.add(warning.message("warning")));
    Data frame = data.child("script");
    return new PatternFile(
        new Board(spec.rule(), spec.topology(), data.big("generation"), readCells(data)),
        data.text("name"),
        data.text("author"),
        comments,
        warnings,
        frame.isEmpty()
            ? null
            : new Box(frame.big("x"), frame.big("y"), frame.big("width"), frame.big("height")));
  }

  static Data cellsAlone(BigInteger generation, Pattern cells) {
    return placeOf(generation, cells).put("cells", PackedCells.pack(cells));
  }

  static Pattern readCells(Data data) {
    return PackedCells.unpack(data.ints("cells"), data.big("x"), data.big("y"));
  }

  private static Data placeOf(BigInteger generation, Pattern cells) {
    return Data.create()
        .put("generation", generation)
        .put("x", cells.frame().x())
        .put("y", cells.frame().y());
  }
}
