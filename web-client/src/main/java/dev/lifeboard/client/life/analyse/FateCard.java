package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.life.FateReport;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.analysis.CellFate;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Explains one cell's fate on a card beside it, and rings the neighbours that decide it. */
final class FateCard implements Overlay {
  private static final int MIDDLE = 4;

  private final LifeLink life;
  private final NextGenerationRequest next;
  private final Callout callout = new Callout("div.why");
  private String ruleText = "";
  private Rule rule = LifeRule.LIFE;
  private @Nullable CellFate fate;
  private int counted;
  private boolean inverted;
  private Cell cell = Cell.of(0, 0);

  FateCard(LifeLink life, NextGenerationRequest next, BooleanSupplier pinned) {
    this.life = life;
    this.next = next;
    View block = View.of("span.block");
    for (int place = 0; place < 9; place++) {
      int fixed = place;
      block.add(View.of("span").attr("class", () -> look(fixed)));
    }
    View result =
        View.of("span")
            .attr("class", () -> "next " + (fate == null ? "" : lookOf(fate.nextState())));
    View words =
        View.of(
            "div",
            View.of("p").say(() -> about(CellFate::situation)),
            View.of("p.card-title").say(() -> about(CellFate::outcome)));
    View picture = View.of("div.fate", block, Controls.icon("arrow-right"), result);
    callout
        .view()
        .onRender(this::read)
        .state("data-shown", () -> fate != null)
        .attr("role", "status")
        .attr("aria-live", () -> life.status().isPlaying() ? "off" : "polite")
        .add(
            View.of("div.card-heading", picture.attr("aria-hidden", "true"), words),
            View.of("p").say(() -> about(CellFate::reason)),
            View.of("p.hint").say(this::caveat),
            View.of("p.hint").say(() -> about(known -> position(pinned.getAsBoolean()))));
  }

  View view() {
    return callout.view();
  }

  private void read() {
    FrameReport frame = next.frame();
    fate = null;
    if (frame != null
        && frame.forecast.fate != null
        && frame.forecast.request.cell != null
        && life.isInspecting()) {
      FateReport report = frame.forecast.fate;
      Box box = frame.forecast.request.cell.unpack();
      String text = frame.status.rule;
      rule = text.equals(ruleText) ? rule : RuleParser.parse(text);
      ruleText = text;
      cell = new Cell(box.x(), box.y());
      inverted = report.inverted;
      fate = new CellFate(rule, report.block, report.state);
      counted = 0;
      for (int place = 0; place < 9; place++) {
        counted = counted << 1 | rule.weight(place % 3 - 1, place / 3 - 1);
      }
    }
  }

  private @Nullable Message about(Function<CellFate, Message> part) {
    return fate == null ? null : part.apply(fate);
  }

  private Message position(boolean pinned) {
    Topology field = life.field();
    Cell counted = cell.moved(-field.left(), -field.top());
    String key =
        Browser.isTouchScreen()
            ? "analyse.why.tap"
            : pinned ? "analyse.why.pinned" : "analyse.why.pin";
    return Message.of("analyse.why.cell", counted.x(), counted.y(), Message.of(key));
  }

  private @Nullable Message caveat() {
    if (fate == null) {
      return null;
    }
    if (inverted) {
      return Message.of("analyse.why.inverted");
    }
    Topology field = life.field();
    boolean inside = cell.moved(-1, -1).isOn(field) && cell.moved(1, 1).isOn(field);
    boolean walled = field.kind() == Topology.Kind.WALL;
    return inside ? null : Message.of(walled ? "analyse.why.wall" : "analyse.why.joined");
  }

  /** The class of a place in the 3x3 picture, in reading order. */
  private String look(int place) {
    if (fate == null) {
      return "";
    }
    if (place == MIDDLE) {
      return lookOf(fate.state());
    }
    return !has(counted, place) || neighbour(place) == null
        ? "absent"
        : has(fate.block(), place) ? "alive" : "";
  }

  private static String lookOf(int state) {
    return state == 0 ? "" : state == 1 ? "alive" : "dying";
  }

  private static boolean has(int block, int place) {
    return (block >> (8 - place) & 1) == 1;
  }

  /** Where a place of the block is on the board: across a joined edge, or nowhere past a wall. */
  private @Nullable Cell neighbour(int place) {
    Topology field = life.field();
    Cell near = cell.moved(place % 3 - 1, place / 3 - 1);
    if (near.isOn(field)) {
      return near;
    }
    int beyond =
        field.cellBeyondEdge(near.x().intValue() - field.left(), near.y().intValue() - field.top());
    return beyond < 0
        ? null
        : Cell.of(field.left() + beyond % field.width(), field.top() + beyond / field.width());
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    callout.view().render();
    CellFate shown = fate;
    if (shown == null) {
      return;
    }
    double size = camera.cellSize();
    double line = camera.ratio() * (camera.zoom() < 12 ? 1 : 2);
    String ring = Colours.css(Colours.themed(0xfcd34d, 0xf59e0b));
    context.setLineWidth(line);
    context.setFillStyle(ring);
    for (int place = 0; place < 9; place++) {
      Cell near = has(counted, place) ? neighbour(place) : null;
      if (near != null) {
        context.setStrokeStyle(ring + "77");
        CanvasRectangle.of(near, camera).grown(-line / 2).stroke(context, size / 8);
        if (has(shown.block(), place)) {
          context.fill();
        }
      }
    }
    CanvasRectangle own = CanvasRectangle.of(cell, camera);
    context.setLineWidth(3 * line + camera.ratio());
    context.setStrokeStyle(Colours.css(Colours.field()));
    own.stroke(context, size / 8);
    context.setLineWidth(line + camera.ratio());
    context.setStrokeStyle(Colours.css(Colours.ink()));
    own.stroke(context, size / 8);
    callout.placeBeside(own.grown(Math.max(2 * size, 24 * camera.ratio())), camera);
  }
}
