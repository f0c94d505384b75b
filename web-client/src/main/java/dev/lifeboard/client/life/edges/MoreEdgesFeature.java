package dev.lifeboard.client.life.edges;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.life.EdgeChange;
import dev.lifeboard.client.protocol.life.PageProtocol;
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
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSPromise;

/**
 * Offers strips and the twisted and shifted ways of joining edges, and marks the joins on the
 * board.
 */
public final class MoreEdgesFeature {
  private static final List<String> SHAPES =
      List.of(
          "infinite",
          "wall",
          "torus",
          "kleinTop",
          "kleinSide",
          "cross",
          "sphere",
          "stripAcross",
          "stripDown",
          "tubeAcross",
          "tubeDown");

  /** A field of each of the {@link #SHAPES}. */
  private static final List<Topology> FIELDS =
      List.of(
          Topology.INFINITE,
          smallest(Kind.WALL),
          smallest(Kind.TORUS),
          smallest(Kind.KLEIN_TOP),
          smallest(Kind.KLEIN_SIDE),
          smallest(Kind.CROSS_SURFACE),
          smallest(Kind.SPHERE),
          new Topology(Kind.WALL, 0, 1, 0, 0),
          new Topology(Kind.WALL, 1, 0, 0, 0),
          new Topology(Kind.TORUS, 0, 1, 0, 0),
          new Topology(Kind.TORUS, 1, 0, 0, 0));

  private static final String ACROSS = "shiftX";
  private static final String DOWN = "shiftY";

  private final LifeLink life;
  private final Map<String, String> typed = new HashMap<>();
  private @Nullable Message problem;

  /** The shape that was chosen, until the worker has answered. */
  private @Nullable String chosen;

  private MoreEdgesFeature(FeatureScript script, LifeLink life) {
    this.life = life;
    View why = Controls.problem(() -> problem);
    View shape = Controls.select("edges.shape", SHAPES, this::shape, this::choose);
    View content =
        View.of(
            "div.stack",
            shape,
            View.of("p.hint").say(() -> Message.of("edges.about." + shape())),
            View.of("div.stack", shift(ACROSS, why), shift(DOWN, why), why)
                .visible(() -> field().kind() == Kind.TORUS && field().isFinite()),
            Controls.toggle("edges.kleinShift", this::isShifted, this::shiftKlein)
                .visible(this::isShiftableKlein));
    script.show(content.watch(this::field, changed -> forgetTyping()));
    life.addOverlay(this::drawArrows);
    life.call(PageProtocol.REPAINT);
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    return new FeatureScript(host)
        .start(script -> new MoreEdgesFeature(script, new LifeLink(host)));
  }

  private static Topology smallest(Kind kind) {
    return new Topology(kind, 1, 1, 0, 0);
  }

  private Topology field() {
    return life.field();
  }

  private String shape() {
    Topology like =
        new Topology(
            field().kind(), Math.min(1, field().width()), Math.min(1, field().height()), 0, 0);
    return chosen != null ? chosen : SHAPES.get(FIELDS.indexOf(like));
  }

  private void choose(String shape) {
    chosen = shape;
    change(FIELDS.get(SHAPES.indexOf(shape))).always(() -> chosen = null);
  }

  private Later<None> change(Topology like) {
    return life.call(PageProtocol.CHANGE_EDGES, EdgeChange.of(like, /* accepted= */ false));
  }

  private boolean isShifted() {
    return field().shiftX() != 0 || field().shiftY() != 0;
  }

  private boolean isTwisted() {
    return field().isFinite() && field().kind() != Kind.WALL && field().kind() != Kind.TORUS;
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
    change(field().shifted(axis.equals(ACROSS) ? amount : 0, axis.equals(DOWN) ? amount : 0));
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
    BoardPainter.skew(context, camera);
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
