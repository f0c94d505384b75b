package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * A board as a bare rectangle of numbers, the way that arrays and spreadsheets hold it.
 *
 * @param states the cells in reading order, as unsigned bytes
 */
@SuppressWarnings("ArrayRecordComponent") // It only carries the bytes to a writer.
public record StateTable(int width, int height, byte[] states) {
  /** The whole of a finite field, or else the box around the cells. */
  public static StateTable of(Board board) {
    Box cells = board.cells().bounds();
    Box box = (cells == null ? Box.of(0, 0, 1, 1) : cells).spanning(board.topology());
    if (box.width().max(box.height()).doubleValue() > Topology.MAX_SIDE) {
      throw new InputException("format.table.tooLarge", Topology.MAX_SIDE);
    }
    int width = box.width().intValue();
    int height = box.height().intValue();
    Raster raster = new Raster(box.x(), box.y(), 0, width, height);
    board.cells().draw(raster);
    return new StateTable(width, height, raster.samples());
  }

  public int at(int row, int column) {
    return states[row * width + column] & 0xFF;
  }

  /**
   * Opens a table as a walled field of its own size, under the options' rule for tables.
   *
   * @param values gives the value at a row and a column
   */
  public static PatternFile read(
      int width, int height, IntBinaryOperator values, ReadOptions options) {
    if (Math.max(width, height) > Topology.MAX_SIDE) {
      throw new InputException("format.board.size", Topology.MAX_SIDE);
    }
    PatternFileBuilder draft = new PatternFileBuilder(new LineScanner("", options));
    draft.setRule(options.tableRule());
    int states = draft.rule().states();
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        int state = values.applyAsInt(row, column);
        if (state < 0 || state >= states) {
          throw new InputException(
              PatternReader.STATE_IN_TABLE, row, column, draft.rule(), states - 1);
        }
        draft.run(column, row, 1, state);
      }
    }
    return draft.finishTable(width, height);
  }

  /**
   * The rule and the edges are among the losses, though the board would run otherwise without them:
   * an array is written for another program, so nobody should have to force it.
   */
  static List<Message> losses(PatternFile file) {
    Board board = file.board();
    Topology field = board.topology();
    List<Message> losses = Losses.of(file, !board.cells().isEmpty() && !field.isFinite(), false);
    if (!field.isFinite()
        || field.kind() != Topology.Kind.WALL
        || !board.rule().equals(LifeRule.LIFE)) {
      losses.add(
          0,
          Message.of("format.loses.setting", new RuleSpec(board.rule(), field).spellingWithGrid()));
    }
    return losses;
  }
}
