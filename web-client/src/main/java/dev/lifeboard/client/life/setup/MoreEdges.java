package dev.lifeboard.client.life.setup;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.life.EdgeChange;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.Topology.Kind;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Offers the twisted and shifted ways of joining the edges, and marks the joins on the board. */
final class MoreEdges {
  private static final List<Kind> KINDS = List.of(Kind.values());

  /** In the order of {@link #KINDS}. */
  private static final List<String> SHAPES =
      List.of("infinite", "wall", "torus", "kleinTop", "kleinSide", "cross", "sphere");

  private static final String ACROSS = "shiftX";
  private static final String DOWN = "shiftY";

  private final Simulation simulation;
  private final View view;
  private final Map<String, String> typed = new HashMap<>();
  private @Nullable Message problem;

  MoreEdges(LifeContext life, Function<Kind, Later<?>> change) {
    simulation = life.simulation();
    View why = Controls.problem(() -> problem);
    View shape =
        Controls.select(
            "edges.shape",
            SHAPES,
            this::shape,
            chosen ->
                simulation.expect(
                    "shape", chosen, change.apply(KINDS.get(SHAPES.indexOf(chosen)))));
    View content =
        View.of(
            "div.stack",
            shape,
            View.of("p.hint").say(() -> Message.of("edges.about." + shape())),
            View.of("div.stack", shift(ACROSS, why), shift(DOWN, why), why)
                .visible(() -> field().kind() == Kind.TORUS),
            Controls.toggle("edges.kleinShift", this::isShifted, this::shiftKlein)
                .visible(this::isShiftableKlein));
    view = View.of("details.more-edges", View.of("summary").say("edges.more"), content);
    view.watch(this::isUnusual, this::revealIf);
    view.watch(this::field, changed -> forgetTyping());
    life.canvas().addOverlay(this::drawArrows);
  }

  View view() {
    return view;
  }

  private Topology field() {
    return simulation.status().field();
  }

  private String shape() {
    return simulation.shown("shape", SHAPES.get(KINDS.indexOf(field().kind())));
  }

  private boolean isShifted() {
    return field().shiftX() != 0 || field().shiftY() != 0;
  }

  private boolean isTwisted() {
    return field().isFinite() && field().kind() != Kind.WALL && field().kind() != Kind.TORUS;
  }

  private boolean isUnusual() {
    return isShifted() || isTwisted();
  }

  private void revealIf(boolean unusual) {
    if (unusual) {
      view.attr("open", "");
    }
  }

  /** Golly shifts a Klein bottle only along a twisted side of even length. */
  private boolean isShiftableKlein() {
    return (field().kind() == Kind.KLEIN_TOP && field().width() % 2 == 0)
        || (field().kind() == Kind.KLEIN_SIDE && field().height() % 2 == 0);
  }

  private View shift(String axis, View why) {
    String key = "edges." + axis;
    Field box =
        new Field(
            key,
            () -> typed.getOrDefault(axis, "" + shiftAlong(axis)),
            text -> typed.put(axis, text));
    box.checked(() -> problem != null && typed.containsKey(axis), why);
    box.input().on("change", event -> shiftTorus(axis));
    return box.asSetting();
  }

  private void shiftTorus(String axis) {
    int side = axis.equals(ACROSS) ? field().width() : field().height();
    BigInteger amount = NumberParser.integer(typed.getOrDefault(axis, ""));
    if (amount == null || Math.abs(amount.doubleValue()) >= side) {
      problem = Message.of("edges.badShift", side - 1);
    } else if (amount.intValue() == shiftAlong(axis)) {
      forgetTyping();
    } else {
      setShift(axis, amount.intValue());
    }
  }

  private void shiftKlein(boolean on) {
    setShift(field().kind() == Kind.KLEIN_TOP ? ACROSS : DOWN, on ? 1 : 0);
  }

  private void setShift(String axis, int amount) {
    simulation.run(
        LifeProtocol.SET_EDGES,
        EdgeChange.of(
            field().kind(),
            axis.equals(ACROSS) ? amount : 0,
            axis.equals(DOWN) ? amount : 0,
            /* accepted= */ false));
  }

  private int shiftAlong(String axis) {
    return axis.equals(ACROSS) ? field().shiftX() : field().shiftY();
  }

  private void forgetTyping() {
    typed.clear();
    problem = null;
  }

  /** As topologists draw it: edges with like arrows are glued so that the arrows agree. */
  private void drawArrows(CanvasRenderingContext2D context, Camera camera) {
    if (!isTwisted()) {
      return;
    }
    Kind kind = field().kind();
    Box box = Box.of(field());
    double left = camera.left(box.x());
    double right = camera.left(box.right());
    double top = camera.top(box.y());
    double bottom = camera.top(box.bottom());
    double size = 8 * camera.ratio();
    int first = Colours.wall();
    int second = Colours.themed(0xe879f9, 0xa21caf);
    boolean sphere = kind == Kind.SPHERE;
    double bottomWay = kind == Kind.KLEIN_TOP || kind == Kind.CROSS_SURFACE ? -size : size;
    double rightWay = kind == Kind.KLEIN_SIDE || kind == Kind.CROSS_SURFACE ? -size : size;
    arrow(context, (left + right) / 2, top + size, size, 0, first);
    arrow(context, (left + right) / 2, bottom - size, bottomWay, 0, sphere ? second : first);
    arrow(context, left + size, (top + bottom) / 2, 0, size, sphere ? first : second);
    arrow(context, right - size, (top + bottom) / 2, 0, rightWay, second);
  }

  private static void arrow(
      CanvasRenderingContext2D context, double x, double y, double dx, double dy, int colour) {
    context.beginPath();
    context.moveTo(x + 1.5 * dx, y + 1.5 * dy);
    context.lineTo(x - dx - dy, y - dy + dx);
    context.lineTo(x - dx + dy, y - dy - dx);
    context.setFillStyle(Colours.css(colour));
    context.fill();
  }
}
