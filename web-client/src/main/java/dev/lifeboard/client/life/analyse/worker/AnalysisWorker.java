package dev.lifeboard.client.life.analyse.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.files.PackedFile;
import dev.lifeboard.client.kernel.BrowserBackends;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.analysis.CensusObject;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.browser.Performance;

/**
 * Analyses copies of the board. Each order holds a packed "file" and perhaps a "selection", and is
 * carried out in one go: to cancel it, the page ends the worker.
 */
public final class AnalysisWorker {
  private static final double REPORT_MILLIS = 100;

  /** An object with a longer side gets no picture of its own. */
  private static final int LONGEST_PICTURED = 128;

  private final WorkerHost host = new WorkerHost();
  private final Analyser analyst =
      new Analyser(new UniverseFactory(BrowserBackends.best()), Performance::now);
  private double reportedAt;

  private AnalysisWorker() {
    host.answer("identify", this::identify);
    host.answer("census", this::census);
  }

  public static void main(String[] args) {
    new AnalysisWorker();
  }

  private static Board boardIn(Data order) {
    Board board = PackedFile.unpack(order.child("file")).board();
    return order.has("selection")
        ? board.withCells(board.cells().cropped(Wire.box(order.child("selection"))))
        : board;
  }

  /** The order's "patience" multiplies the usual effort. */
  private Data identify(Data order) {
    Board board = boardIn(order);
    RunLimit effort = RunLimit.USUAL.times(order.integer("patience"));
    Identification found = analyst.identify(board, effort, this::report);
    return Data.create()
        .put("kind", found.kind().id())
        .put("summary", found.summary(board.generation()))
        .put("from", board.generation())
        .put("generation", found.generation())
        .put("key", found.key())
        .put("apgcode", Objects.requireNonNullElse(found.apgcode(), ""))
        .put("rows", rowsOf(board.cells()))
        .put("tallies", dataOf(found.remains()));
  }

  private void report(int generations) {
    if (Performance.now() - reportedAt >= REPORT_MILLIS) {
      reportedAt = Performance.now();
      host.emit("progress", Data.create().put("generations", BigInteger.valueOf(generations)));
    }
  }

  /** Each object's "outlines" are x, y, width, height, its tally, and its dx and dy. */
  private Data census(Data order) {
    Board board = boardIn(order);
    Census census = analyst.census(board);
    List<Census.Tally> tallies = census.tallies();
    Map<String, Integer> places = new HashMap<>();
    tallies.forEach(tally -> places.put(tally.example().apgcode(), places.size()));
    List<CensusObject> all = new ArrayList<>(census.objects());
    all.addAll(census.images());
    int[] outlines = new int[7 * all.size()];
    for (int index = 0; index < all.size(); index++) {
      CensusObject object = all.get(index);
      Box box = object.outline();
      int[] outline = {
        box.x().intValue(),
        box.y().intValue(),
        box.width().intValue(),
        box.height().intValue(),
        places.getOrDefault(object.apgcode(), -1),
        object.motion().dx(),
        object.motion().dy()
      };
      System.arraycopy(outline, 0, outlines, outline.length * index, outline.length);
    }
    return Data.create()
        .put("generation", board.generation())
        .put("origin", Wire.of(census.origin()))
        .put("objects", BigInteger.valueOf(census.objects().size()))
        .put("active", BigInteger.valueOf(census.activeCells()))
        .put("tallies", dataOf(tallies))
        .put("outlines", outlines);
  }

  private static List<Data> dataOf(List<Census.Tally> tallies) {
    List<Data> all = new ArrayList<>();
    for (Census.Tally tally : tallies) {
      CensusObject example = tally.example();
      all.add(
          Data.create()
              .put("apgcode", example.apgcode())
              .put("count", tally.count())
              .put("period", example.motion().period())
              .put("speed", example.motion().moves() ? example.motion().speed() : "")
              .put("rows", rowsOf(example.cells())));
    }
    return all;
  }

  private static String rowsOf(Pattern cells) {
    Box box = cells.bounds();
    if (box == null || box.width().max(box.height()).doubleValue() > LONGEST_PICTURED) {
      return "";
    }
    int width = box.width().intValue();
    Raster raster = new Raster(box.x(), box.y(), 0, width, box.height().intValue());
    cells.draw(raster);
    StringBuilder rows = new StringBuilder();
    for (int at = 0; at < raster.samples().length; at++) {
      rows.append(at > 0 && at % width == 0 ? "/" : "")
          .append(raster.samples()[at] == 1 ? 'O' : '.');
    }
    return rows.toString();
  }
}
