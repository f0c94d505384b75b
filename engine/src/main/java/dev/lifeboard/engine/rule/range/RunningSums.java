package dev.lifeboard.engine.rule.range;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * A way to count a wide neighbourhood from a few numbers. Keep a running sum of the cells along
 * their rows, and then of those sums in each further direction. A cell's count is then the sum of
 * the terms around it: four for a square of any size.
 *
 * <p>The terms are the weights, differenced once in each direction. That holds on a flat array of
 * any stride, with each sum running on from one row to the next, and when sums overflow.
 *
 * @param directions those after the rows, each as the step to the next cell of a sum
 */
public record RunningSums(List<Step> directions, List<Term> terms) {
  /** A term is at most this many rows or columns further away than the range. */
  public static final int OVERREACH = 4;

  /** So many columns right and rows down. */
  public record Step(int dx, int dy) {}

  /** The sum that lies so far from the cell, times a factor. */
  public record Term(int dx, int dy, int factor) {}

  /** Sums in the directions of a {@link Shape}, unless the rows alone are cheaper. */
  static RunningSums of(int range, String symbols, IntBinaryOperator weight) {
    int reach = range + OVERREACH;
    int side = 2 * reach + 1;
    int[] factors = new int[side * side];
    for (int dy = -range; dy <= range; dy++) {
      for (int dx = -range; dx <= range; dx++) {
        factors[(dy + reach) * side + dx + reach] = weight.applyAsInt(dx, dy);
      }
    }
    int alongRows = difference(factors, 1);
    int[] further = factors.clone();
    int alongAll = alongRows;
    List<Step> directions = new ArrayList<>();
    for (int at = 0; at < symbols.length(); at++) {
      Step step = stepOf(symbols.charAt(at));
      directions.add(step);
      alongAll = difference(further, step.dy * side + step.dx);
    }
    return alongAll + directions.size() < alongRows
        ? new RunningSums(directions, terms(further, reach))
        : new RunningSums(List.of(), terms(factors, reach));
  }

  private static Step stepOf(char symbol) {
    return switch (symbol) {
      case '-' -> new Step(1, 0);
      case '=' -> new Step(2, 0);
      case '|' -> new Step(0, 1);
      case ':' -> new Step(0, 2);
      default -> new Step(symbol == '/' ? -1 : 1, 1);
    };
  }

  /** Returns how many factors are left that are not 0. */
  private static int difference(int[] factors, int step) {
    int left = 0;
    for (int at = 0; at + step < factors.length; at++) {
      factors[at] -= factors[at + step];
      left += factors[at] == 0 ? 0 : 1;
    }
    return left;
  }

  private static List<Term> terms(int[] factors, int reach) {
    int side = 2 * reach + 1;
    List<Term> terms = new ArrayList<>();
    for (int at = 0; at < factors.length; at++) {
      if (factors[at] != 0) {
        terms.add(new Term(at % side - reach, at / side - reach, factors[at]));
      }
    }
    return terms;
  }

  /** Turns the values of cells into their sums, in place. */
  void accumulate(int[] values, int stride) {
    for (int pass = -1; pass < directions.size(); pass++) {
      int step = pass < 0 ? 1 : directions.get(pass).dy * stride + directions.get(pass).dx;
      for (int at = step; at < values.length; at++) {
        values[at] += values[at - step];
      }
    }
  }

  /** The count of one cell, from what {@link #accumulate} has made. */
  int count(int[] sums, int at, int stride) {
    int count = 0;
    for (Term term : terms) {
      int place = at + term.dy * stride + term.dx;
      count += place < 0 ? 0 : term.factor * sums[place];
    }
    return count;
  }
}
