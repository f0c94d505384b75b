package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.canvas.ShapePainter;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.life.FateReport;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Explains one cell's fate on a card beside it, and rings the neighbours that decide it. */
final class FateCard implements Overlay {
  /** The pixels to a side of the picture, enough for a dense screen. */
  private static final int PICTURE_SIDE = 192;

  private final LifeLink life;
  private final NextGenerationRequest next;
  private final Callout callout = new Callout("div.why");
  private final View picture =
      View.of("canvas").attr("width", "" + PICTURE_SIDE).attr("height", "" + PICTURE_SIDE);
  private final BoardPainter painter = new BoardPainter();
  private @Nullable FateReport fate;
  private @Nullable Surroundings around;

  FateCard(LifeLink life, NextGenerationRequest next, BooleanSupplier pinned) {
    this.life = life;
    this.next = next;
    BoardPainter.useShapes(new ShapePainter());
    View result =
        View.of("span.next")
            .style(
                "background",
                () ->
                    Colours.css(
                        Surroundings.colourOf(life.status(), fate == null ? 0 : fate.nextState)));
    View words =
        View.of(
            "div",
            View.of("p").say(() -> about(known -> known.situation)),
            View.of("p.card-title").say(() -> about(known -> known.outcome)));
    View change = View.of("div.fate", picture, Controls.icon("arrow-right"), result);
    callout
        .view()
        .onRender(this::read)
        .state("data-shown", () -> fate != null)
        .attr("role", "status")
        .attr("aria-live", () -> life.status().isPlaying() ? "off" : "polite")
        .add(
            View.of("div.card-heading", change.attr("aria-hidden", "true"), words),
            View.of("p").say(() -> about(known -> known.reason)),
            View.of("p").say(() -> about(known -> known.marking)),
            View.of("p.hint").say(this::caveat),
            View.of("p.hint")
                .say(() -> around == null ? null : position(around.cell(), pinned.getAsBoolean())));
  }

  View view() {
    return callout.view();
  }

  private void read() {
    FrameReport frame = next.frame();
    fate = null;
    around = null;
    if (frame != null
        && frame.forecast.fate != null
        && frame.forecast.request.cell != null
        && life.isInspecting()) {
      Box box = frame.forecast.request.cell.unpack();
      fate = frame.forecast.fate;
      around = new Surroundings(fate, new Status(frame.status), new Cell(box.x(), box.y()));
    }
  }

  private @Nullable Message about(Function<FateReport, @Nullable PackedText> part) {
    PackedText text = fate == null ? null : part.apply(fate);
    return text == null ? null : text.unpack();
  }

  private Message position(Cell cell, boolean pinned) {
    Topology field = life.field();
    Cell counted = cell.moved(-field.left(), -field.top());
    String key =
        Browser.isTouchScreen()
            ? "analyse.why.tap"
            : pinned ? "analyse.why.pinned" : "analyse.why.pin";
    return Message.of("analyse.why.cell", counted.x(), counted.y(), Message.of(key));
  }

  private @Nullable Message caveat() {
    if (fate != null && fate.inverted) {
      return Message.of("analyse.why.inverted");
    }
    boolean walled = life.field().kind() == Topology.Kind.WALL;
    return around == null || around.liesOnField()
        ? null
        : Message.of(walled ? "analyse.why.wall" : "analyse.why.joined");
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    callout.view().render();
    Surroundings shown = around;
    if (shown != null) {
      shown.drawOnBoard(context, camera, painter);
      shown.drawPicture((HTMLCanvasElement) picture.element(), painter);
      callout.placeBeside(
          shown.patch(camera).grown(Math.max(camera.cellSize(), 16 * camera.ratio())), camera);
    }
  }
}
