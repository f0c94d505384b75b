package dev.lifeboard.engine.check;

import dev.lifeboard.engine.format.StateTable;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Runs a finite field wrongly: each cell's new state is stored before its neighbours are done. */
final class InPlaceUpdate {
  /** The most cells that are looked at between two printed boards: about a second's work. */
  private static final double MOST_WORK = 2e8;

  private final Rule rule;
  private final Topology field;
  private final boolean byColumns;
  private final byte[] states;
  private final int side;
  private final byte[] block;

  InPlaceUpdate(Board board, boolean byColumns) {
    this.rule = board.rule();
    this.field = board.topology();
    this.byColumns = byColumns;
    this.states = StateTable.of(board).states();
    this.side = 2 * rule.range() + 1;
    this.block = new byte[side * side];
  }

  /** The cells after so many more generations, or null if that is too much work. */
  @Nullable Pattern advance(BigInteger generations) {
    if (generations.doubleValue() * states.length * block.length > MOST_WORK) {
      return null;
    }
    int width = field.width();
    for (int left = generations.intValue(); left > 0; left--) {
      for (int turn = 0; turn < states.length; turn++) {
        int column = byColumns ? turn / field.height() : turn % width;
        int row = byColumns ? turn % field.height() : turn / width;
        states[row * width + column] = (byte) next(column, row);
      }
    }
    PatternBuilder cells = new PatternBuilder();
    for (int at = 0; at < states.length; at++) {
      cells.set(field.left() + at % width, field.top() + at / width, states[at] & 0xFF);
    }
    return cells.build();
  }

  private int next(int column, int row) {
    for (int place = 0; place < block.length; place++) {
      int x = column + place % side - rule.range();
      int y = row + place / side - rule.range();
      int cell = field.contains(x, y) ? y * field.width() + x : field.cellBeyondEdge(x, y);
      block[place] = cell < 0 ? 0 : states[cell];
    }
    return rule.next(
        block, block.length / 2, rule.geometry().isFlipped(column, row) ? -side : side);
  }
}
