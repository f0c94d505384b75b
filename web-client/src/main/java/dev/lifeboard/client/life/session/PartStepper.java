package dev.lifeboard.client.life.session;

import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.engine.analysis.Lane;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;

/** Runs some cells apart from the others: the selection, the rest of the board, or a ghost. */
public final class PartStepper {
  private final LiveBoard board;
  private final SelectionEditor editor;

  public PartStepper(LifeSession session) {
    board = session.board();
    editor = session.editor();
  }

  /**
   * Steps the cells in the selection, or those outside it, as if the others were not there. This is
   * an edit, so the generation stays. Returns how many cells were dropped for crossing the outline.
   */
  public BigInteger step(boolean inside) {
    Box box = editor.selected();
    Board now = board.snapshot();
    Pattern within = now.cells().cropped(box);
    Pattern without = now.cells().outside(box);
    Pattern next = next(now.withCells(inside ? within : without));
    Pattern kept = inside ? next.cropped(box) : next.outside(box);
    board.edit((inside ? without : within).overlaid(kept));
    return next.minus(kept).countedUnder(now.rule()).population();
  }

  /**
   * A ghost's next phase under its own rule. Its box is how far it has strayed from being centred
   * on the cell that it is held by, so a spaceship keeps to its lane.
   */
  public Clip nextPhase(Clip ghost, Rule rule, Box heldAt) {
    Clip placed = placed(ghost, heldAt);
    Pattern next = next(Board.of(rule, Topology.INFINITE, placed.cells()));
    Box box = next.bounds();
    if (box == null) {
      throw new InputException("editing.dies");
    }
    Clip stepped = new Clip(box, next);
    Box shifted = placed(stepped, heldAt).box();
    return stepped.at(
        box.x().shiftLeft(1).subtract(shifted.x()), box.y().shiftLeft(1).subtract(shifted.y()));
  }

  /** The lane that a ghost would take on this board, from the corner of its box. */
  public Lane laneOf(Clip ghost, Rule rule, Box heldAt) {
    Clip placed = placed(ghost, heldAt);
    Rule runs = editor.ruleAfterPaste(rule);
    Pattern cells = placed.cells().carried(rule, runs).limitedTo(runs.states());
    return Lane.of(runs, cells, placed.box(), board::openApart);
  }

  /** The lane of the selected cells, from the corner of the selection. */
  public Lane laneOfSelection() {
    Clip piece = fromFirstCell(editor.copy());
    return Lane.of(board.rule(), piece.cells(), piece.box(), board::openApart);
  }

  private Clip placed(Clip ghost, Box heldAt) {
    Box box = ghost.box();
    BigInteger x = box.x().add(heldAt.x()).subtract(box.width().shiftRight(1));
    BigInteger y = box.y().add(heldAt.y()).subtract(box.height().shiftRight(1));
    return fromFirstCell(editor.lattice().landed(ghost, x, y));
  }

  /** Counted from the field's first cell, triangles point the same way on the plane as on it. */
  private Clip fromFirstCell(Clip piece) {
    Topology field = board.topology();
    return piece.at(
        piece.box().x().subtract(BigInteger.valueOf(field.left())),
        piece.box().y().subtract(BigInteger.valueOf(field.top())));
  }

  private Pattern next(Board part) {
    if (part.rule().bornFromNothing()) {
      throw new InputException("editing.b0");
    }
    Universe universe = board.openApart(part);
    universe.advance(BigInteger.ONE);
    return universe.snapshot().cells();
  }
}
