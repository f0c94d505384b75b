package dev.lifeboard.engine.format;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * One of the boards in a {@link Printout}. A table or a picture is a walled field of its own size.
 *
 * @param line where its cells start, or 0 in a binary file
 * @param label the generation that the words above it give, if any
 * @param picture whether it is drawn in symbols, which say nothing of edges
 * @param placed whether its format tells where on the plane the cells are
 */
public record PrintedBoard(
    PatternFile file, int line, @Nullable BigInteger label, boolean picture, boolean placed) {
  public PrintedBoard labelled(BigInteger generation) {
    return new PrintedBoard(file, line, generation, picture, placed);
  }
}
