package dev.lifeboard.client.life.library;

import dev.lifeboard.client.protocol.analysis.TallyReport;
import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.analysis.CensusObject;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import java.util.ArrayList;
import java.util.List;

/** Describes and pictures the objects of a census, for a worker to send to the page. */
public final class TallyReports {
  /** An object with a longer side gets no picture of its own. */
  private static final int LONGEST_PICTURED = 128;

  private TallyReports() {}

  public static List<TallyReport> of(List<Census.Tally> tallies) {
    List<TallyReport> all = new ArrayList<>();
    for (Census.Tally tally : tallies) {
      CensusObject example = tally.example();
      all.add(
          TallyReport.of(
              example.apgcode(),
              tally.count(),
              example.motion().period(),
              example.motion().moves() ? example.motion().speed() : "",
              rowsOf(example.cells())));
    }
    return all;
  }

  /** The rows of a thumbnail, or "" if the cells are too wide for one. */
  public static String rowsOf(Pattern cells) {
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
