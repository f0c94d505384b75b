package dev.lifeboard.client.battle;

import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Colouring;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.rule.Topology;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/**
 * Draws armies: red as squares, blue as discs, and a fading trail in the colour of whoever died.
 * Where cells are too small to have a shape, the two colours still differ in lightness.
 *
 * <p>A sample is 0 for nothing. Otherwise its lowest bit is set for blue, and the rest is its
 * strength: {@link #ALIVE}, or less for a trail.
 */
final class ArmyPainter implements Colouring, Overlay {
  private static final int ALIVE = 25;
  private static final int DISCS_FROM_PIXELS = 5;

  private @Nullable Frame shown;
  private boolean discs;

  /** A side's colour in the current theme, as battle.css has it too. */
  static int colourOf(Colour side) {
    return side == Colour.RED
        ? Colours.themed(0xf9525e, 0xf0505a)
        : Colours.themed(0x74c7ff, 0x1450b8);
  }

  /** The field that a battle is shown on. */
  static Topology fieldOf(Setup setup) {
    Armies armies = setup.armies();
    return setup.terms().torus()
        ? Topology.torus(armies.width(), armies.height())
        : Topology.wall(armies.width(), armies.height());
  }

  /**
   * The frame to show next.
   *
   * @param elapsed generations since the last frame, or a negative number to forget the trails
   */
  Frame frame(Armies armies, Camera camera, int elapsed) {
    Viewport viewport = camera.viewport();
    byte[] samples = trails(viewport, elapsed);
    int shrink = viewport.shrink();
    int columns = viewport.columns();
    int rows = viewport.rows();
    int left = viewport.x().intValue() + armies.width() / 2;
    int top = viewport.y().intValue() + armies.height() / 2;
    armies.forEachCellNear(
        left,
        top,
        columns << shrink,
        rows << shrink,
        (x, y, colour) -> {
          int column = (x - left) >> shrink;
          if (column >= 0 && column < columns) {
            samples[((y - top) >> shrink) * columns + column] = sample(colour, ALIVE);
          }
        });
    discs = camera.cellSize() >= DISCS_FROM_PIXELS;
    shown = new Frame(viewport, samples);
    return shown;
  }

  @Override
  public void colour(Frame frame, int[] pixels) {
    int[] palette = new int[2 * ALIVE + 2];
    for (Colour side : new Colour[] {Colour.RED, Colour.BLUE}) {
      for (int strength = 1; strength <= ALIVE; strength++) {
        boolean solid = strength == ALIVE && !(discs && side == Colour.BLUE);
        double share = solid ? 1 : 0.2 * Math.pow((double) strength / ALIVE, 1.2);
        palette[sample(side, strength)] =
            Colours.pixel(Colours.mix(Colours.field(), colourOf(side), share));
      }
    }
    byte[] samples = frame.samples();
    for (int at = 0; at < samples.length; at++) {
      pixels[at] = palette[samples[at]];
    }
  }

  @Override
  public double light(Frame frame, int sample) {
    return sample >> 1 == ALIVE ? 1 : 0;
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    if (shown == null || !discs) {
      return;
    }
    Viewport viewport = shown.viewport();
    byte[] samples = shown.samples();
    double size = camera.cellSize();
    double radius = (size - BoardPainter.gap(camera)) / 2;
    context.translate(camera.left(viewport.x()) + radius, camera.top(viewport.y()) + radius);
    context.setFillStyle(Colours.css(colourOf(Colour.BLUE)));
    byte blue = sample(Colour.BLUE, ALIVE);
    for (int at = 0; at < samples.length; at++) {
      if (samples[at] == blue) {
        int row = at / viewport.columns();
        context.beginPath();
        context.arc(at % viewport.columns() * size, row * size, radius, 0, 2 * Math.PI);
        context.fill();
      }
    }
  }

  /** The last frame, faded. Cells that vanished with no time passing were erased, not killed. */
  private byte[] trails(Viewport viewport, int elapsed) {
    if (shown == null || elapsed < 0 || viewport.shrink() > 0 || shown.viewport().shrink() > 0) {
      return new byte[viewport.columns() * viewport.rows()];
    }
    byte[] samples = shown.viewport().carry(shown.samples(), viewport);
    for (int at = 0; at < samples.length; at++) {
      if (samples[at] != 0) {
        int strength = (samples[at] >> 1) - elapsed;
        samples[at] = (byte) (strength < 1 || strength == ALIVE ? 0 : samples[at] - 2 * elapsed);
      }
    }
    return samples;
  }

  private static byte sample(Colour side, int strength) {
    return (byte) (2 * strength + (side == Colour.BLUE ? 1 : 0));
  }
}
