package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Cycle;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds the running universe. Every change to it passes through here, where listeners hear it. */
public final class LiveBoard {
  private final List<Listener> listeners = new ArrayList<>();
  private Function<Board, InteractiveUniverse> opener;
  private InteractiveUniverse universe;
  private @Nullable Board snapshot;
  private final List<Consumer<Board>> awaitingSnapshot = new ArrayList<>();
  private double preparingMillis;
  private boolean lastChangeWasAdvance;
  private double workMillis;

  /** Hears the board change. */
  public interface Listener {
    /** The board is still as it was. */
    default void changing(ChangeKind change) {}

    default void changed(ChangeKind change) {}

    /** It is about to be asked to move on. */
    default void advancing() {}

    /** It moved on by at least one generation. */
    default void advanced() {}

    /**
     * How far the board may go, of the generations that are asked for, before this must hear of it.
     */
    default BigInteger allow(BigInteger generations) {
      return generations;
    }
  }

  LiveBoard(Function<Board, InteractiveUniverse> opener, Board first) {
    this.opener = opener;
    this.universe = opener.apply(first);
  }

  public void listen(Listener listener) {
    listeners.add(listener);
  }

  public Rule rule() {
    return universe.rule();
  }

  public Topology topology() {
    return universe.topology();
  }

  public BigInteger generation() {
    return universe.generation();
  }

  public BigInteger population() {
    return universe.population();
  }

  public @Nullable Box bounds() {
    return universe.bounds();
  }

  /** The box around every cell, where {@link #bounds} leaves out those that are only marks. */
  public @Nullable Box occupied() {
    return rule().hasMarks() ? snapshot().cells().bounds() : bounds();
  }

  public boolean isEmpty() {
    return population().signum() == 0 && (!rule().hasMarks() || snapshot().cells().isEmpty());
  }

  /** As {@link Board#extent}. */
  public @Nullable Box extent() {
    Box box = topology().isFinite() ? Box.of(topology()) : occupied();
    return box == null ? null : box.spanning(topology());
  }

  /** Births and deaths, if the last thing that happened was a step of one generation. */
  public @Nullable BirthsAndDeaths turnover() {
    return lastChangeWasAdvance ? universe.turnover() : null;
  }

  void forgetTurnover() {
    lastChangeWasAdvance = false;
  }

  public void draw(Raster raster) {
    raster.drawMarked(rule(), universe::draw);
  }

  /** The board as a value; asking again costs nothing until it changes. */
  public Board snapshot() {
    if (snapshot == null) {
      snapshot = universe.snapshot();
    }
    return snapshot;
  }

  /**
   * Asks for a snapshot that is made in slices, so that a large one never keeps Pause waiting. It
   * comes from {@link #serveSnapshots}, at the latest before the board next advances.
   */
  public void awaitSnapshot(Consumer<Board> receiver) {
    awaitingSnapshot.add(receiver);
  }

  /** Works on the snapshot that is awaited, if any. Returns false if the budget ran out first. */
  public boolean serveSnapshots(Budget budget) {
    if (awaitingSnapshot.isEmpty()) {
      return true;
    }
    double began = budget.millis();
    Board made = snapshot != null || universe.prepareSnapshot(budget) ? snapshot() : null;
    preparingMillis += budget.millis() - began;
    while (made != null && !awaitingSnapshot.isEmpty()) {
      awaitingSnapshot.remove(0).accept(made);
    }
    return made != null;
  }

  /** Puts another board in this one's place. If it is refused, nothing has changed. */
  void replace(Board board, ChangeKind change) {
    InteractiveUniverse next = opener.apply(board);
    change(change, () -> universe = next, null);
  }

  /** Gives the board other cells, less any that the field or the rule cannot hold. */
  void edit(Pattern cells) {
    restore(holding(cells), ChangeKind.EDIT);
  }

  /** As {@link #replace}, for a board that was a snapshot and so can be one again. */
  void restore(Board board, ChangeKind change) {
    InteractiveUniverse next = opener.apply(board);
    change(change, () -> universe = next, board);
  }

  /** Gives {@code state} to every cell of the shape that lies on the field. */
  void paint(Pattern shape, int state) {
    // A snapshot made from the last one shares the untouched cells with it, which Undo counts on.
    Pattern cells = snapshot().cells();
    Board painted = holding(state == 0 ? cells.minus(shape) : cells.overlaid(shape.inState(state)));
    change(ChangeKind.EDIT, () -> universe.paint(shape, state), painted);
  }

  /** As {@link InteractiveUniverse#advance}. */
  BigInteger advance(BigInteger generations, Budget budget) {
    if (!serveSnapshots(budget)) {
      return BigInteger.ZERO;
    }
    listeners.forEach(Listener::advancing);
    BigInteger before = generation();
    double began = budget.millis();
    BigInteger allowed = generations;
    for (Listener listener : listeners) {
      allowed = listener.allow(allowed);
    }
    try {
      return universe.advance(allowed, budget);
    } finally {
      workMillis += budget.millis() - began;
      if (!generation().equals(before)) {
        snapshot = null;
        lastChangeWasAdvance = true;
        listeners.forEach(Listener::advanced);
      }
    }
  }

  /** A universe of its own for any board, run by the same means as this one. */
  public InteractiveUniverse openApart(Board board) {
    return opener.apply(board);
  }

  /** Goes on with the same board in universes of another make. */
  public void runOn(Function<Board, InteractiveUniverse> newOpener) {
    universe = newOpener.apply(snapshot());
    opener = newOpener;
  }

  boolean hasSnapshot() {
    return snapshot != null;
  }

  @Nullable Cycle cycle() {
    return universe.cycle();
  }

  /** All the time spent on awaited snapshots so far. */
  double preparingMillis() {
    return preparingMillis;
  }

  /** All the time spent in advancing so far. */
  double workMillis() {
    return workMillis;
  }

  private Board holding(Pattern cells) {
    Pattern kept = cells.croppedTo(topology());
    return new Board(rule(), topology(), generation(), kept.limitedTo(rule().states()));
  }

  private void change(ChangeKind change, Runnable action, @Nullable Board result) {
    listeners.forEach(listener -> listener.changing(change));
    action.run();
    snapshot = result;
    lastChangeWasAdvance = false;
    listeners.forEach(listener -> listener.changed(change));
  }
}
