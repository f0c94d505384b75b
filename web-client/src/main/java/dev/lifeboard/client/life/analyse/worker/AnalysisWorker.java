package dev.lifeboard.client.life.analyse.worker;

import dev.lifeboard.client.kernel.BrowserBackends;
import dev.lifeboard.client.life.export.worker.FigureCommands;
import dev.lifeboard.client.life.library.TallyReports;
import dev.lifeboard.client.protocol.analysis.AnalysisProtocol;
import dev.lifeboard.client.protocol.analysis.AnalysisRequest;
import dev.lifeboard.client.protocol.analysis.CensusReport;
import dev.lifeboard.client.protocol.analysis.IdentifyReport;
import dev.lifeboard.client.protocol.analysis.MeasuresReport;
import dev.lifeboard.client.protocol.analysis.TallyReport;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.analysis.CensusObject;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * Analyses copies of the board, and draws them for Export. Each order is carried out in one go: to
 * cancel it, the page ends the worker.
 */
public final class AnalysisWorker {
  private static final double REPORT_MILLIS = 100;

  private final WorkerHost host = new WorkerHost();
  private final UniverseFactory universes = new UniverseFactory(BrowserBackends.best());
  private final Analyser analyser = new Analyser(universes);
  private double reportedAt;

  private AnalysisWorker() {
    host.answer(AnalysisProtocol.IDENTIFY, this::identify);
    host.answer(AnalysisProtocol.CENSUS, this::census);
    new LessonCommands(host, universes, analyser);
    new FigureCommands(host, universes).register();
  }

  public static void main(String[] args) {
    new AnalysisWorker();
  }

  private static Board boardIn(AnalysisRequest order) {
    Board board = order.file.unpack().board();
    return order.selection != null
        ? board.withCells(board.cells().cropped(order.selection.unpack()))
        : board;
  }

  private IdentifyReport identify(AnalysisRequest order) {
    Board board = boardIn(order);
    RunLimit effort = RunLimit.USUAL.times(order.patience);
    Identification found = analyser.identify(board, effort, this::report);
    return IdentifyReport.of(
        found.kind(),
        found.summary(board.generation()),
        board.generation(),
        found.generation(),
        found.key(),
        found.shownCode(),
        TallyReports.rowsOf(board.cells()),
        found.growth() == null ? TallyReports.of(found.remains()) : headed(found.output()),
        found.measures() == null ? null : MeasuresReport.of(found.measures()));
  }

  private static List<TallyReport> headed(List<Census.Tally> output) {
    List<TallyReport> all = TallyReports.of(output);
    for (int at = 0; at < all.size(); at++) {
      all.get(at).dx = output.get(at).example().motion().dx();
      all.get(at).dy = output.get(at).example().motion().dy();
    }
    return all;
  }

  private void report(int generations) {
    if (Performance.now() - reportedAt >= REPORT_MILLIS) {
      reportedAt = Performance.now();
      host.emit(AnalysisProtocol.PROGRESS, JSNumber.valueOf(generations));
    }
  }

  private CensusReport census(AnalysisRequest order) {
    Board board = boardIn(order);
    Census census = analyser.census(board);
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
    return CensusReport.of(
        board.generation(),
        census.origin(),
        census.objects().size(),
        census.activeCells(),
        TallyReports.of(tallies),
        Int32Array.fromJavaArray(outlines));
  }
}
