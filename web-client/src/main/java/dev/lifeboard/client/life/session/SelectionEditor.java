package dev.lifeboard.client.life.session;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the selection, and changes the cells in it. Whatever can push live cells off a finite field
 * returns how many are off it.
 */
public final class SelectionEditor implements LiveBoard.Listener {
  private final LiveBoard board;
  private @Nullable Box selection;
  private @Nullable Floating floating;
  private int pickedState = 1;

  /**
   * A selection that is being moved or turned, apart from the rest. Until something else happens it
   * can go on, and neither picks up the cells that it crosses nor loses those that overhang. Its
   * pivot stays with it, so that a full circle of turns brings it back.
   */
  private record Floating(Pattern beneath, Clip piece, Box pivot) {}

  SelectionEditor(LiveBoard board) {
    this.board = board;
    board.listen(this);
  }

  /** The state that drawing, inverting and randomising give to cells. */
  public int pickedState() {
    return pickedState;
  }

  /** A state that the rule lacks gives way to state 1. */
  public void pickState(int state) {
    pickedState = state > 0 && state < board.rule().states() ? state : 1;
  }

  /** The selected cells, all of which lie on the field. */
  public @Nullable Box selection() {
    return selection;
  }

  public void select(@Nullable Box box) {
    selection = box == null ? null : onField(box);
    floating = null;
  }

  /** Selects a finite field, or on the plane the whole pattern. */
  public void selectAll() {
    select(board.extent());
  }

  /** Fits the selection to its cells, marks included. */
  void shrink() {
    Box tight = copy().cells().bounds();
    if (tight == null) {
      throw new InputException("editing.nothingInside");
    }
    select(tight);
  }

  public Clip copy() {
    return new Clip(selected(), cells().cropped(selected()));
  }

  /** What a move or a turn would carry. */
  public Clip carried() {
    return lift().piece();
  }

  public void clear() {
    fill(Pattern.EMPTY);
  }

  /** Empties the live and the dying cells, and fills those that are empty or only marked. */
  public void invert() {
    fill(cells().countedUnder(board.rule()).inverted(selected()).inState(pickedState));
  }

  /** Fills the selection with a soup. */
  void randomise(Start.Seeded seeded) {
    Box box = selected();
    BigInteger most = BigInteger.valueOf(Topology.MAX_SIDE);
    if (box.width().max(box.height()).compareTo(most) > 0) {
      throw new InputException("edit.tooLargeForSoup", most);
    }
    int width = box.width().intValue();
    int height = box.height().intValue();
    Pattern soup = seeded.cells(new Size(width, height)).translated(width / 2, height / 2);
    fill(soup.translated(box.x(), box.y()).inState(pickedState));
  }

  /** A move that would turn triangles over goes one cell further. */
  public BigInteger move(BigInteger dx, BigInteger dy) {
    if (board.rule().geometry().isFlipped(dx.intValue(), dy.intValue())) {
      return dx.signum() == 0 ? move(dx, further(dy)) : move(further(dx), dy);
    }
    Floating lifted = lift();
    Box box = lifted.piece().box();
    Clip moved = lifted.piece().at(box.x().add(dx), box.y().add(dy));
    return settle(new Floating(lifted.beneath(), moved, lifted.pivot().translated(dx, dy)));
  }

  private static BigInteger further(BigInteger distance) {
    return distance.add(BigInteger.valueOf(distance.signum()));
  }

  public BigInteger turn(Transform turn) {
    Floating lifted = lift();
    Clip turned = lattice().turned(lifted.piece(), turn, lifted.pivot());
    return settle(new Floating(lifted.beneath(), turned, lifted.pivot()));
  }

  public Lattice lattice() {
    return new Lattice(board.rule().geometry(), board.topology());
  }

  /** That of the board once it has taken a paste under this rule. */
  public Lattice latticeAfterPaste(Rule pasted) {
    return new Lattice(ruleAfterPaste(pasted).geometry(), board.topology());
  }

  /** Combines a piece with the cells; on a torus it wraps round. */
  public BigInteger paste(Clip pasted, Rule rule, PasteMode mode) {
    if (!ruleAfterPaste(rule).equals(board.rule()) && onField(pasted.box()) != null) {
      board.replace(board.snapshot().withRule(rule), ChangeKind.RULE);
    }
    Clip piece = new Clip(pasted.box(), pasted.cells().carried(rule, board.rule()));
    BigInteger lost = lay(cells(), piece, piece.copiesOn(board.topology()), mode);
    select(null);
    return lost;
  }

  /** An empty board takes a pasted pattern's rule, unless it runs that rule with marks. */
  Rule ruleAfterPaste(Rule pasted) {
    return cells().isEmpty() && !pasted.equals(board.rule().withoutMarks()) ? pasted : board.rule();
  }

  /** What brings back the selection as it is now. */
  Runnable memento() {
    Box kept = selection;
    Floating lifted = floating;
    return () -> {
      select(kept);
      floating = lifted;
    };
  }

  @Override
  public void changed(ChangeKind change) {
    select(change == ChangeKind.START ? null : selection);
    pickState(pickedState);
  }

  @Override
  public void advanced() {
    floating = null;
  }

  private Floating lift() {
    return floating != null
        ? floating
        : new Floating(cells().outside(selected()), copy(), lattice().pivotOf(selected()));
  }

  private BigInteger settle(Floating lifted) {
    Clip piece = lifted.piece();
    BigInteger lost = lay(lifted.beneath(), piece, List.of(piece), PasteMode.OVER);
    select(piece.box());
    floating = lifted;
    return lost;
  }

  private BigInteger lay(Pattern beneath, Clip piece, List<Clip> copies, PasteMode mode) {
    if (onField(piece.box()) == null) {
      throw new InputException("edit.offField");
    }
    Pattern result = beneath;
    BigInteger lost = piece.cells().population();
    for (Clip copy : copies) {
      Box box = requireNonNull(onField(copy.box()));
      Pattern kept = copy.cells().cropped(box).limitedTo(board.rule().states());
      result = mode.combine(result, kept, box, board.rule());
      lost = lost.subtract(kept.population());
    }
    board.edit(result);
    return lost.max(BigInteger.ZERO);
  }

  private void fill(Pattern inside) {
    board.edit(cells().outside(selected()).overlaid(inside));
  }

  Box selected() {
    if (selection == null) {
      throw new InputException("edit.noSelection");
    }
    return selection;
  }

  private @Nullable Box onField(Box box) {
    Topology field = board.topology();
    return field.hasEdges() ? box.intersection(box.spanning(field)) : box;
  }

  private Pattern cells() {
    return board.snapshot().cells();
  }
}
