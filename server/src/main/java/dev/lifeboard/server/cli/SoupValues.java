package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.NumberParser;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the flags that choose soups, within the limits that the page has for them. */
final class SoupValues {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,5})(?:[xX×,](\\d{1,5}))?");
  private static final Pattern SEEDS =
      Pattern.compile("(-?\\d{1,18})(?:(?:\\.\\.|-)(-?\\d{1,18}))?");

  private SoupValues() {}

  record Size(int width, int height) {}

  /** The seeds from the first to the last, with both. */
  record Seeds(long first, long last) {}

  /** {@code 128x96}, width first, or one number for a square. */
  static final class SizeReader implements ITypeConverter<Size> {
    @Override
    public Size convert(String text) {
      Matcher sides = SIZE.matcher(text);
      if (sides.matches()) {
        Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(lastOf(sides)));
        if (Math.min(size.width, size.height) > 0
            && Math.max(size.width, size.height) <= Topology.MAX_SIDE) {
          return size;
        }
      }
      throw refusal("soup.size", text);
    }
  }

  /** {@code 7}, {@code 1..2400} or {@code 1-2400}. */
  static final class SeedsReader implements ITypeConverter<Seeds> {
    @Override
    public Seeds convert(String text) {
      Matcher ends = SEEDS.matcher(text);
      if (!ends.matches() || Long.parseLong(ends.group(1)) > Long.parseLong(lastOf(ends))) {
        throw refusal("soup.seeds", text);
      }
      return new Seeds(Long.parseLong(ends.group(1)), Long.parseLong(lastOf(ends)));
    }
  }

  /** A percentage, such as {@code 35} or {@code 37.5%}. */
  static final class DensityReader implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      double percent = NumberParser.decimal(text.replace('%', ' '));
      if (Double.isNaN(percent) || percent > 100) {
        throw refusal("soup.density", text);
      }
      return percent;
    }
  }

  private static String lastOf(Matcher oneOrTwo) {
    return oneOrTwo.group(oneOrTwo.group(2) == null ? 1 : 2);
  }

  private static TypeConversionException refusal(String key, String text) {
    return new TypeConversionException(
        Main.messages().format(key, Excerpt.of(text), Topology.MAX_SIDE));
  }
}
