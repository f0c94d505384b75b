package dev.lifeboard.client.storage;

import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.rule.Geometry;
import java.util.HashMap;
import java.util.Map;

/** Draws a {@link Miniature} as SVG, with a path for each letter, which styles find by data-ink. */
public final class MiniaturePicture {
  /** A few cells are not blown up to fill the frame. */
  private static final int LEAST_SIDE = 8;

  private MiniaturePicture() {}

  public static View of(String spelt) {
    Geometry geometry = geometryOf(spelt);
    String rows = spelt.substring(Miniature.signOf(geometry).length());
    int width = rows.indexOf('/') < 0 ? rows.length() : rows.indexOf('/');
    int height = (rows.length() + 1) / (width + 1);
    Map<String, StringBuilder> paths = new HashMap<>();
    for (int at = 0; at < rows.length(); at++) {
      if (rows.charAt(at) != '/' && rows.charAt(at) != Miniature.BLANK) {
        paths
            .computeIfAbsent(rows.substring(at, at + 1), colour -> new StringBuilder())
            .append("M" + at % (width + 1) + " " + at / (width + 1) + "h.9v.9h-.9z");
      }
    }
    int across = (int) Math.ceil(geometry.width(width, height));
    int down = (int) Math.ceil(geometry.height(height));
    int padX = Math.max(0, LEAST_SIDE - across + 1) / 2;
    int padY = Math.max(0, LEAST_SIDE - down + 1) / 2;
    int left = -padX - (int) Math.ceil(geometry.shear * height);
    View picture = View.svg("svg").attr("aria-hidden", "true");
    picture.attr(
        "viewBox", left + " " + -padY + " " + (across + 2 * padX) + " " + (down + 2 * padY));
    paths.forEach(
        (letter, path) -> {
          String own = Miniature.colourOf(letter.charAt(0));
          picture.add(
              View.svg("path")
                  .attr(own == null ? "data-ink" : "fill", own == null ? letter : own)
                  .attr("transform", transformOf(geometry))
                  .attr("d", path.toString()));
          if (own != null) {
            picture.styled("own-colours");
          }
        });
    return picture;
  }

  /** Spelt out, since printing the geometry's doubles would enlarge the script. */
  private static String transformOf(Geometry geometry) {
    return switch (geometry) {
      case SQUARE -> "scale(1)";
      case HEXAGONAL -> "matrix(1 0 -.5 .866 0 0)";
      case TRIANGULAR -> "scale(1 1.732)";
    };
  }

  private static Geometry geometryOf(String spelt) {
    for (Geometry shape : Geometry.values()) {
      if (shape != Geometry.SQUARE && spelt.startsWith(Miniature.signOf(shape))) {
        return shape;
      }
    }
    return Geometry.SQUARE;
  }
}
