package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.script.Mark;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.Track;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.Split;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The labels, arrows and polygons of a post's script, sized for a figure. A script shows each mark
 * only near its own zoom, so a figure takes the marks' zoom that is nearest to one that fits it
 * all.
 */
final class PostMarks {
  /** The pixels across a viewer in a forum post. */
  private static final double VIEWER_SIDE = 560;

  /** Letters are at least this share of a figure's longer side. */
  private static final double SMALLEST_LETTERS = 1.0 / 70;

  /** A figure grows to take in marks up to its own size away, and this many cells more. */
  private static final double REACH = 40;

  /** The commonest names of colours, as the engine cannot ask a browser. Others become ink. */
  private static final String NAMED_COLOURS =
      " white#ffffff black#000000 red#ff0000 green#008000 lime#00ff00 blue#0000ff yellow#ffff00"
          + " cyan#00ffff aqua#00ffff magenta#ff00ff fuchsia#ff00ff orange#ffa500 gold#ffd700"
          + " pink#ffc0cb purple#800080 violet#ee82ee brown#a52a2a gray#808080 grey#808080"
          + " silver#c0c0c0 lightblue#add8e6 lightgreen#90ee90 skyblue#87ceeb teal#008080";

  private final List<Mark> marks = new ArrayList<>();
  private final Track track;
  private final Box frame;
  private final Palette palette;
  private final double smallestLetters;
  private final double zoom;

  PostMarks(PatternFile file, Region region, FigureStyle style) {
    Box posted = file.scriptFrame();
    Script script = Script.of(style.labels() && posted != null ? file.comments() : List.of());
    track = script.track();
    frame = posted != null ? posted : Box.of(0, 0, 0, 0);
    palette = style.palette();
    smallestLetters = region.longestSide() * SMALLEST_LETTERS;
    double fitting = VIEWER_SIDE / region.longestSide();
    double nearest = Double.POSITIVE_INFINITY;
    int shapes = 0;
    for (Mark mark : script.marks()) {
      // Labels lie over the rest.
      marks.add(mark.kind() == Mark.Kind.LABEL ? marks.size() : shapes++, mark);
      if (Math.abs(Math.log(mark.zoom() / fitting)) < Math.abs(Math.log(nearest / fitting))) {
        nearest = mark.zoom();
      }
    }
    zoom = nearest;
  }

  boolean isEmpty() {
    return marks.isEmpty();
  }

  /** The region with room for the marks near it that show at a generation. */
  Region around(Region region, BigInteger generation) {
    double reach = region.longestSide() + REACH;
    Region near = region.grown(reach, reach);
    Region roomy = region;
    for (Mark mark : marks) {
      if (opacity(mark, generation) > 0) {
        double[] points =
            MarkDrawer.turned(outline(mark, region, generation), mark.style().angle());
        double room = size(mark) / 2;
        for (int at = 0; at < points.length; at += 2) {
          if (near.including(points[at], points[at + 1]).equals(near)) {
            roomy =
                roomy
                    .including(points[at] - room, points[at + 1] - room)
                    .including(points[at] + room, points[at + 1] + room);
          }
        }
      }
    }
    return roomy.rounded();
  }

  /** Draws the marks of a generation, whose figure and population their words may give. */
  void draw(Pen pen, Panel panel, BigInteger generation, BigInteger population) {
    double scale = panel.layout.scale;
    MarkDrawer drawer = new MarkDrawer(pen, palette.field, palette.ink, scale / zoom);
    for (Mark mark : marks) {
      double opacity = opacity(mark, generation);
      double[] points = points(mark, panel.region, generation);
      for (int at = 0; at < points.length; at += 2) {
        points[at] = panel.pixelAcross(points[at]);
        points[at + 1] = panel.pixelDown(points[at + 1]);
      }
      if (opacity > 0) {
        // In black on white a filled polygon would hide the cells under it.
        boolean tint = palette.equals(Palette.PRINT) && mark.kind() == Mark.Kind.POLYFILL;
        String text = mark.text(generation.toString(), population.toString());
        drawer.draw(
            mark,
            points,
            text,
            size(mark) * scale,
            colourOf(mark),
            tint ? Math.min(0.15, opacity) : opacity);
      }
    }
  }

  /**
   * Paper has no zooming, so a mark that is half faded for its zoom is left out, or else is whole.
   */
  private double opacity(Mark mark, BigInteger generation) {
    boolean near = mark.zoom() < 3 * zoom && zoom < 3 * mark.zoom();
    return near ? mark.opacity(generation.doubleValue(), mark.zoom()) : 0;
  }

  /** In columns. */
  private double size(Mark mark) {
    double size = mark.style().size() / mark.zoom();
    return mark.kind() == Mark.Kind.LABEL ? Math.max(size, smallestLetters) : size;
  }

  private double[] points(Mark mark, Region region, BigInteger generation) {
    double[] points = new double[mark.points().size()];
    for (int point = 0; point < points.length / 2; point++) {
      double row = mark.y(point, generation.doubleValue(), track) + 0.5;
      points[2 * point] =
          region.across(
              frame.x(), frame.y(), mark.x(point, generation.doubleValue(), track) + 0.5, row);
      points[2 * point + 1] = region.down(frame.y(), row);
    }
    return points;
  }

  /** A mark's points; for a label, its place and then the corners around its words. */
  private double[] outline(Mark mark, Region region, BigInteger generation) {
    double[] points = points(mark, region, generation);
    if (mark.kind() != Mark.Kind.LABEL) {
      return points;
    }
    List<String> lines = Split.parts(mark.text(generation.toString(), "0000"), "\n");
    int longest = 0;
    for (String line : lines) {
      longest = Math.max(longest, line.length());
    }
    double x = points[0];
    double y = points[1];
    double half = size(mark) * Layout.LETTER_WIDTH * (longest - 1) / 2;
    double top = y - size(mark) / 4;
    double bottom = y + size(mark) * (0.25 + (lines.size() - 1) * MarkDrawer.LINE_SPACING);
    return new double[] {x, y, x - half, top, x + half, top, x - half, bottom, x + half, bottom};
  }

  private int colourOf(Mark mark) {
    String colour = Ascii.lowerCase(mark.style().colour());
    int named = NAMED_COLOURS.indexOf(" " + colour + "#");
    if (named >= 0) {
      colour = NAMED_COLOURS.substring(named + colour.length() + 1).substring(0, 7);
    }
    int rgb = colour.length() == 7 && colour.startsWith("#") ? 0 : -1;
    for (int at = 1; at < colour.length() && rgb >= 0; at++) {
      rgb = rgb << 4 | Character.digit(colour.charAt(at), 16);
    }
    return rgb < 0 || palette.equals(Palette.PRINT) ? palette.ink : rgb;
  }
}
