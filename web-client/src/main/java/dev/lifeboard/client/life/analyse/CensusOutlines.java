package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.ObjectTally;
import dev.lifeboard.client.protocol.analysis.CensusReport;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.pattern.Box;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws a census's objects on the board, and names the one that is pointed at. */
final class CensusOutlines {
  /** The numbers to an object: x, y, width, height, its sort, and its dx and dy. */
  private static final int STRIDE = 7;

  /** A ship is traced this far from where it was counted; beyond that it may have met something. */
  private static final int LONGEST_TRACE = 48;

  /** How far an outline stands off from its object, and how far off a pointer may be, in cells. */
  private static final double MARGIN = 0.4;

  private static final double REACH = 1;

  /** With smaller cells, in CSS pixels, only the sort that is picked out is outlined. */
  private static final double MIN_ZOOM = 1;

  private final LifeLink life;
  private final Library library;
  private final CensusSection census;
  private final Callout callout = new Callout("div.object-name");
  private @Nullable ObjectTally named;

  CensusOutlines(LifeLink life, Library library, CensusSection census) {
    this.life = life;
    this.library = library;
    this.census = census;
  }

  View label() {
    View view = callout.view().attr("role", "status");
    view.add(
        View.of("b").text(() -> named == null ? "" : named.name()),
        View.of("span").say(() -> named == null ? null : named.behaviour()));
    return view.state("data-shown", () -> named != null)
        .watch(life::pointedCell, cell -> repaintIfShown());
  }

  private void repaintIfShown() {
    if (census.result() != null) {
      life.call(PageProtocol.REPAINT);
    }
  }

  void draw(CanvasRenderingContext2D context, Camera camera) {
    CensusReport result = census.result();
    named = null;
    if (result == null) {
      callout.view().render();
      return;
    }
    List<ObjectTally> sorts = new ArrayList<>();
    result.tallies().forEach(tally -> sorts.add(new ObjectTally(tally, library)));
    int[] outlines = result.outlines.toJavaArray();
    Box origin = result.origin.unpack();
    double left = camera.left(origin.x());
    double top = camera.top(origin.y());
    double size = camera.cellSize();
    double elapsed = life.status().generation().subtract(result.generation.unpack()).doubleValue();
    Cell pointed = life.pointedCell();
    double pointerX = pointed == null ? Double.NaN : camera.middleX(pointed);
    double pointerY = pointed == null ? Double.NaN : camera.middleY(pointed);
    CanvasRectangle nearest = null;
    for (int at = 0; at < outlines.length; at += STRIDE) {
      ObjectTally sort = sorts.get(outlines[at + 4]);
      double rounds = elapsed / sort.period();
      CanvasRectangle patch =
          CanvasRectangle.around(
              left + (outlines[at] + outlines[at + 5] * rounds) * size,
              top + (outlines[at + 1] + outlines[at + 6] * rounds) * size,
              outlines[at + 2],
              outlines[at + 3],
              camera);
      boolean moves = outlines[at + 5] != 0 || outlines[at + 6] != 0;
      if (patch.isOn(camera) && (!moves || Math.abs(elapsed) <= LONGEST_TRACE)) {
        outline(context, camera, patch, sort);
        if (patch.distanceTo(pointerX, pointerY) <= REACH * size
            && (nearest == null || patch.suitsBetterThan(nearest, pointerX, pointerY))) {
          nearest = patch;
          named = sort;
        }
      }
    }
    callout.view().render();
    if (nearest != null) {
      context.setLineWidth(2 * camera.ratio());
      context.setStrokeStyle(Colours.css(Colours.ink()));
      nearest.grown(MARGIN * size).stroke(context, size / 2);
      callout.placeAbove(nearest.grown(MARGIN * size), camera);
    }
  }

  private void outline(
      CanvasRenderingContext2D context, Camera camera, CanvasRectangle patch, ObjectTally sort) {
    boolean picked = sort.apgcode().equals(census.picked());
    if (picked || (census.picked().isEmpty() && camera.zoom() >= MIN_ZOOM)) {
      double margin = Math.max(MARGIN * camera.cellSize(), picked ? 3 * camera.ratio() : 0);
      String colour = Colours.css(colourOf(sort));
      context.setLineWidth((picked ? 2 : 1) * camera.ratio());
      context.setStrokeStyle(colour);
      context.setFillStyle(colour + (picked ? "44" : "18"));
      patch.grown(margin).stroke(context, camera.cellSize() / 2);
      context.fill();
    }
  }

  /** The rows of the list have the same colours, in style.css. */
  private static int colourOf(ObjectTally sort) {
    return switch (sort.group()) {
      case "spaceship" -> Colours.themed(0xf9a8d4, 0xbe185d);
      case "oscillator" -> Colours.themed(0xfcd34d, 0xb45309);
      default -> Colours.themed(0x93c5fd, 0x2563eb);
    };
  }
}
