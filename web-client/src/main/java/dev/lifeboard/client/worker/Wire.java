package dev.lifeboard.client.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.Stroke;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;

/** Spells the engine's small values as data, for the trip between a page and its worker. */
public final class Wire {
  private Wire() {}

  public static Data of(Box box) {
    return Data.create()
        .put("x", box.x())
        .put("y", box.y())
        .put("width", box.width())
        .put("height", box.height());
  }

  public static Box box(Data data) {
    return new Box(data.big("x"), data.big("y"), data.big("width"), data.big("height"));
  }

  public static Data of(Topology field) {
    return Data.create()
        .put("kind", field.kind())
        .put("width", field.width())
        .put("height", field.height())
        .put("shiftX", field.shiftX())
        .put("shiftY", field.shiftY());
  }

  public static Topology topology(Data data) {
    return new Topology(
        data.choice("kind", Topology.Kind.values()),
        data.integer("width"),
        data.integer("height"),
        data.integer("shiftX"),
        data.integer("shiftY"));
  }

  public static Data of(Stroke stroke) {
    return Data.create().put("x", stroke.x()).put("y", stroke.y()).put("points", stroke.points());
  }

  public static Stroke stroke(Data data) {
    return new Stroke(data.big("x"), data.big("y"), data.ints("points"));
  }
}
