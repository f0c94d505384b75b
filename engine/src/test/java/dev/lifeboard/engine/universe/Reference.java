package dev.lifeboard.engine.universe;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.math.BigInteger;
import java.util.Arrays;

/** The obvious way to run a board, a cell at a time, against which every fast way is checked. */
public final class Reference {
  private Reference() {}

  public static Board advance(Board board, int generations) {
    Board later = board.withGeneration(board.generation().add(BigInteger.valueOf(generations)));
    Box bounds = board.cells().bounds();
    if (bounds == null && !board.topology().isFinite()) {
      return later;
    }
    Box area = board.topology().isFinite() ? Box.of(board.topology()) : grown(bounds, generations);
    int width = area.width().intValueExact();
    int[] cells = new int[width * area.height().intValueExact()];
    if (bounds != null) {
      int left = bounds.x().subtract(area.x()).intValueExact();
      int top = bounds.y().subtract(area.y()).intValueExact();
      int[] start = cells;
      board
          .cells()
          .forEachRun(
              (x, y, length, state) -> {
                int at = (top + y) * width + left + x;
                Arrays.fill(start, at, at + length, state);
              });
    }
    for (int done = 0; done < generations; done++) {
      cells = step(board, board.generation().add(BigInteger.valueOf(done)), cells, width);
    }
    PatternBuilder builder = new PatternBuilder();
    for (int at = 0; at < cells.length; at++) {
      builder.set(at % width, at / width, cells[at]);
    }
    return later.withCells(builder.build().translated(area.x(), area.y()));
  }

  private static Box grown(Box box, int margin) {
    BigInteger by = BigInteger.valueOf(margin);
    return new Box(
        box.x().subtract(by),
        box.y().subtract(by),
        box.width().add(by).add(by),
        box.height().add(by).add(by));
  }

  private static int[] step(Board board, BigInteger generation, int[] cells, int width) {
    LifeRule rule = (LifeRule) board.rule();
    Topology topology = board.topology();
    // On the infinite plane a stored cell is one that differs from the background.
    boolean backgroundNow = background(board, generation);
    boolean backgroundNext = background(board, generation.add(BigInteger.ONE));
    int height = cells.length / width;
    int[] next = new int[cells.length];
    for (int at = 0; at < cells.length; at++) {
      int row = at / width;
      int column = at % width;
      int block = 0;
      for (int y = row - 1; y <= row + 1; y++) {
        for (int x = column - 1; x <= column + 1; x++) {
          boolean inside = x >= 0 && y >= 0 && x < width && y < height;
          int cell =
              inside ? y * width + x : topology.isFinite() ? topology.cellBeyondEdge(x, y) : -1;
          block = block * 2 + ((cell >= 0 && cells[cell] == 1) != backgroundNow ? 1 : 0);
        }
      }
      if (cells[at] < 2 && rule.aliveNext(block) != backgroundNext) {
        next[at] = 1;
      } else if (cells[at] > 0) {
        next[at] = (cells[at] + 1) % rule.states();
      }
    }
    return next;
  }

  private static boolean background(Board board, BigInteger generation) {
    return !board.topology().isFinite()
        && board.rule().bornFromNothing()
        && (((LifeRule) board.rule()).aliveNext(LifeRule.BLOCKS - 1) || generation.testBit(0));
  }
}
