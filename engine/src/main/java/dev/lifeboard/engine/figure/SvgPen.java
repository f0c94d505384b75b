package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.lesson.Words;
import dev.lifeboard.engine.text.Decimals;
import java.util.List;

/** Writes an SVG in the plain elements that browsers, editors and typesetters all read. */
final class SvgPen implements Pen {
  private final StringBuilder svg = new StringBuilder();
  private boolean clipped;

  /** It is drawn in the pixels of one layout, and shown at the size of another. */
  SvgPen(Layout drawn, Layout shown, String title) {
    svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    attribute("width", shown.width).attribute("height", shown.height);
    attribute("viewBox", "0 0 " + drawn.width + " " + drawn.height);
    attribute("font-family", FONTS).attribute("text-anchor", "middle");
    attribute("stroke-linejoin", "round").attribute("stroke-linecap", "round");
    svg.append(">\n");
    if (!title.isEmpty()) {
      svg.append("<title>");
      text(title);
      svg.append("</title>\n");
    }
  }

  String finish() {
    return svg + (clipped ? "</g>\n" : "") + "</svg>\n";
  }

  /** A clip is named by its place, so two figures in one page cannot take each other's. */
  @Override
  public void clip(int left, int top, int width, int height) {
    String id = "clip-" + left + "-" + top + "-" + width + "-" + height;
    svg.append(clipped ? "</g>\n" : "");
    if (svg.indexOf("\"" + id + "\"") < 0) {
      svg.append("<clipPath id=\"").append(id).append("\"><rect");
      attribute("x", left)
          .attribute("y", top)
          .attribute("width", width)
          .attribute("height", height);
      svg.append("/></clipPath>\n");
    }
    svg.append("<g clip-path=\"url(#").append(id).append(")\">\n");
    clipped = true;
  }

  @Override
  public void fill(List<double[]> polygons, int colour, double opacity) {
    svg.append("<path");
    attribute("fill", Shades.css(colour)).opacity(opacity).path(polygons, "z");
  }

  @Override
  public void stroke(List<double[]> lines, double width, int colour, double opacity) {
    svg.append("<path fill=\"none\"");
    attribute("stroke", Shades.css(colour))
        .attribute("stroke-width", width)
        .opacity(opacity)
        .path(lines, "");
  }

  /** The rim is a copy under the words, since few programs know paint-order. */
  @Override
  public void write(Words words) {
    if (words.rimWidth() > 0) {
      svg.append("<text aria-hidden=\"true\" fill=\"none\"");
      attribute("stroke", Shades.css(words.rim()))
          .attribute("stroke-width", words.rimWidth())
          .place(words);
    }
    svg.append("<text");
    attribute("fill", Shades.css(words.colour())).place(words);
  }

  private void place(Words words) {
    attribute("x", words.x())
        .attribute("y", words.y())
        .attribute("font-size", words.size())
        .opacity(words.opacity());
    if (words.angle() != 0) {
      attribute(
          "transform",
          "rotate("
              + number(words.angle())
              + " "
              + number(words.x())
              + " "
              + number(words.y())
              + ")");
    }
    svg.append('>');
    text(words.text());
    svg.append("</text>\n");
  }

  private void path(List<double[]> outlines, String ending) {
    svg.append(" d=\"");
    for (double[] points : outlines) {
      svg.append('M').append(number(points[0])).append(' ').append(number(points[1]));
      for (int at = 2; at < points.length; at += 2) {
        if (points[at + 1] == points[at - 1]) {
          svg.append('H').append(number(points[at]));
        } else if (points[at] == points[at - 2]) {
          svg.append('V').append(number(points[at + 1]));
        } else {
          svg.append('L').append(number(points[at])).append(' ').append(number(points[at + 1]));
        }
      }
      svg.append(ending);
    }
    svg.append("\"/>\n");
  }

  /** Escapes markup, and leaves out the characters that XML forbids. */
  private void text(String text) {
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int letter = text.codePointAt(at);
      if (letter == '&' || letter == '<' || letter == '>') {
        svg.append("&#").append(letter).append(';');
      } else if (letter >= ' '
          && (letter < 0xD800 || letter > 0xDFFF)
          && letter != 0xFFFE
          && letter != 0xFFFF) {
        svg.appendCodePoint(letter);
      }
    }
  }

  private SvgPen opacity(double opacity) {
    return opacity < 1 ? attribute("opacity", opacity) : this;
  }

  private SvgPen attribute(String name, double value) {
    return attribute(name, number(value));
  }

  private SvgPen attribute(String name, String value) {
    svg.append(' ').append(name).append("=\"").append(value).append('"');
    return this;
  }

  private static String number(double value) {
    return Decimals.of(Math.max(-2e7, Math.min(2e7, value)), 2);
  }
}
