package dev.lifeboard.client.life.script.follow;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.engine.figure.Shades;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.script.Look;
import java.math.BigInteger;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Turns the look that a script asks for into the board's colours, and draws its grid. */
final class BoardLook {
  private static final double GRID_FROM_ZOOM = 4;
  private static final CanvasRenderingContext2D SPELLER =
      (CanvasRenderingContext2D) BoardPainter.newCanvas().getContext("2d");

  /** By the names that {@link Colours#chosen} is asked for. */
  final Data colours = Data.create();

  private final Look look;

  BoardLook(Look look) {
    this.look = look;
    look.colours().keySet().forEach(name -> take(name, name));
    take("field", "BACKGROUND");

    take("alive", "1", "ALIVE");
    take("1", "1", "ALIVE");
    take("old", "1", "ALIVE", "ALIVERAMP");
    take("trail", "DEADRAMP", "DEAD");
    // Colours that come without a theme were chosen for LifeViewer's black.
    if (!look.theme().isEmpty() || !colours.isEmpty()) {
      boolean light =
          colours.has("field") ? Shades.lightness(colours.integer("field")) > 0.5 : look.isLight();
      colours.put("dark", light ? 0 : 1);
    }
    if (!look.theme().isEmpty()) {
      colours.put("ageing", look.isPlain() ? 0 : 1);
    }
    if (colours.has("field")) {
      colours.put("grid", Colours.mix(colours.integer("field"), 0x808080, 0.12));
    }
  }

  /** The last of these that the script has coloured wins. */
  private void take(String ours, String... theirs) {
    for (String name : theirs) {
      int rgb = rgb(look.colours().getOrDefault(name, ""), -1);
      if (rgb >= 0) {
        colours.put(ours, rgb);
      }
    }
  }

  /** The browser knows the names of colours, and spells an opaque one in hexadecimal. */
  static int rgb(String colour, int otherwise) {
    if (colour.isEmpty()) {
      return otherwise;
    }
    SPELLER.setFillStyle("transparent");
    SPELLER.setFillStyle(colour);
    String spelt = Data.asData(SPELLER).text("fillStyle");
    return spelt.startsWith("#") ? Integer.parseInt(spelt.substring(1), 16) : otherwise;
  }

  void drawGrid(CanvasRenderingContext2D context, Camera camera, Topology field, double scale) {
    if (!look.grid()
        || camera.zoom() < GRID_FROM_ZOOM * scale
        || camera.geometry() != Geometry.SQUARE) {
      return;
    }
    context.save();
    BoardPainter.clipToField(context, camera, field);
    int minor = Colours.chosen("GRID", Colours.mix(Colours.field(), Colours.ink(), 0.13));
    lines(context, camera, 1, minor);
    if (look.major() > 0) {
      int major = Colours.mix(Colours.field(), Colours.ink(), 0.3);
      lines(context, camera, look.major(), Colours.chosen("GRIDMAJOR", major));
    }
    context.restore();
  }

  private static void lines(
      CanvasRenderingContext2D context, Camera camera, int every, int colour) {
    Cell corner = camera.cellAt(0, 0);
    BigInteger period = BigInteger.valueOf(every);
    double width = Math.max(1, BoardPainter.gap(camera));
    double apart = every * camera.cellSize();
    context.setFillStyle(Colours.css(colour));
    double left = camera.left(corner.x().subtract(corner.x().mod(period)));
    for (double x = left; x <= camera.width(); x += apart) {
      context.fillRect(x - width, 0, width, camera.height());
    }
    double top = camera.top(corner.y().subtract(corner.y().mod(period)));
    for (double y = top; y <= camera.height(); y += apart) {
      context.fillRect(0, y - width, camera.width(), width);
    }
  }
}
