package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * Reads a flag's count of generations as the page does: {@code 1000}, {@code 1e12}, {@code 2^40}.
 */
final class GenerationCount implements ITypeConverter<BigInteger> {
  @Override
  public BigInteger convert(String text) {
    BigInteger count = NumberParser.count(text);
    if (count == null) {
      throw new TypeConversionException(Main.messages().format("cli.gens", Excerpt.of(text)));
    }
    return count;
  }
}
