package dev.lifeboard.client.protocol;

import dev.lifeboard.client.packing.PackedCells;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int32Array;

/** A pattern file, with its cells packed. */
@WorkerMessage
public abstract class PackedFile implements JSObject {
  public PackedMetadata metadata;

  /** With its grid and any definition. */
  public String rule;

  private PackedNumber generation;
  private PackedNumber x;
  private PackedNumber y;
  private Int32Array cells;

  public static PackedFile of(PatternFile file) {
    PackedFile packed = JSObjects.create();
    packed.metadata = PackedMetadata.of(file);
    packed.rule = new RuleSpec(file.board().rule(), file.board().topology()).source();
    packed.generation = PackedNumber.of(file.board().generation());
    packed.x = PackedNumber.of(file.board().cells().frame().x());
    packed.y = PackedNumber.of(file.board().cells().frame().y());
    packed.cells = Int32Array.fromJavaArray(PackedCells.pack(file.board().cells()));
    return packed;
  }

  /** For a page, which must not read a rule. */
  public final Pattern cells() {
    return PackedCells.unpack(cells.toJavaArray(), x.unpack(), y.unpack());
  }

  public final PatternFile unpack() {
    RuleSpec spec = RuleSpec.parse(rule);
    Board board = new Board(spec.rule(), spec.topology(), generation.unpack(), cells());
    return metadata.around(board);
  }
}
