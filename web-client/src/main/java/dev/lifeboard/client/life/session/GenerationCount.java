package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;

/** Reads a generation or a number of them, and refuses what is neither. */
public final class GenerationCount {
  private static final BigInteger MOST = BigInteger.ONE.shiftLeft(1000);

  private GenerationCount() {}

  /** In any form that {@link NumberParser#count} reads. */
  static BigInteger typed(String text) {
    BigInteger count = NumberParser.count(text);
    if (count == null || count.compareTo(MOST) > 0) {
      throw new InputException("life.bad.generation");
    }
    return count;
  }

  /** To a program, "1.500" is a fraction and not a grouped thousand. */
  public static BigInteger fromProgram(String text) {
    return typed(text.indexOf('.') < 0 ? text : "");
  }
}
