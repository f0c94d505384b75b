package dev.lifeboard.client.files;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.packing.PackedCells;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Spells a pattern file as data, with its cells packed: for other workers, and for autosave. */
public final class PackedFile {
  private PackedFile() {}

  public static Data pack(PatternFile file) {
    return allButCells(file).put("cells", PackedCells.pack(file.board().cells()));
  }

  /** For a caller that adds the "cells" itself, when it has packed them. */
  public static Data allButCells(PatternFile file) {
    Board board = file.board();
    return packWords(file, placeOf(board.generation(), board.cells()))
        .put("rule", new RuleSpec(board.rule(), board.topology()).toString())
        .put("warnings", packMessages(file.warnings()));
  }

  public static PatternFile unpack(Data data) {
    RuleSpec spec = RuleSpec.parse(data.text("rule"));
    List<String> comments = new ArrayList<>();
    data.children("comments").forEach(line -> comments.add(line.text("text")));
    return new PatternFile(
        new Board(spec.rule(), spec.topology(), data.big("generation"), unpackCells(data)),
        data.text("name"),
        data.text("author"),
        comments,
        unpackMessages(data, "warnings"));
  }

  public static Data packCells(BigInteger generation, Pattern cells) {
    return placeOf(generation, cells).put("cells", PackedCells.pack(cells));
  }

  private static Data placeOf(BigInteger generation, Pattern cells) {
    return Data.create()
        .put("generation", generation)
        .put("x", cells.frame().x())
        .put("y", cells.frame().y());
  }

  public static Pattern unpackCells(Data data) {
    return PackedCells.unpack(data.ints("cells"), data.big("x"), data.big("y"));
  }

  /** Adds a file's name, author and comments to some data. */
  public static Data packWords(PatternFile file, Data into) {
    List<Data> comments = new ArrayList<>();
    file.comments().forEach(line -> comments.add(Data.create().put("text", line)));
    return into.put("name", file.name()).put("author", file.author()).put("comments", comments);
  }

  public static List<Data> packMessages(List<Message> messages) {
    List<Data> packed = new ArrayList<>();
    messages.forEach(message -> packed.add(Data.create().put("warning", message)));
    return packed;
  }

  public static List<Message> unpackMessages(Data data, String key) {
    List<Message> messages = new ArrayList<>();
    data.children(key).forEach(packed -> messages.add(packed.message("warning")));
    return messages;
  }
}
