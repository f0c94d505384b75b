package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.engine.text.Sides;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the flags that choose soups, within the limits that the page has for them. */
final class SoupValues {
  private static final Pattern SEEDS =
      Pattern.compile("(-?\\d{1,18})(?:(?:\\.\\.|-)(-?\\d{1,18}))?");

  private SoupValues() {}

  /** The seeds from the first to the last, with both. */
  record Seeds(long first, long last) {}

  /** {@code 128x96}, width first, or one number for a square. */
  static final class SizeReader implements ITypeConverter<Sides> {
    @Override
    public Sides convert(String text) {
      Sides sides = Sides.parse(text.replace(',', 'x'));
      if (!sides.areWithin(1, Topology.MAX_SIDE)) {
        throw refusal("soup.size", text);
      }
      return sides;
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
