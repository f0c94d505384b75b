package dev.lifeboard.client.life.session;

import dev.lifeboard.client.editor.UndoStack;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Cycle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes the board back: to any generation of this run, or by Undo to before any change. It hears
 * every change, so nothing else has to report to it. Going back puts a checkpoint on the board and
 * leaves the rest of the way to the player, as a jump that can be watched and cancelled.
 */
public final class UndoHistory implements LiveBoard.Listener {
  private static final int RUN_BYTES = 64 << 20;
  private static final int UNDO_BYTES = 128 << 20;

  /** A long way back leaves a checkpoint this far short, so that stepping back from it is quick. */
  private static final BigInteger RUN_UP = BigInteger.valueOf(64);

  private final LiveBoard board;
  private final Playback player;
  private final TimelineRecorder recorder;
  private final double runBytes;
  private final UndoStack<Moment> past;
  private final UndoStack<Moment> future;
  private final List<Supplier<Runnable>> keepers = new ArrayList<>();
  private Timeline timeline;
  private int starts;
  private int playerRuns;
  private int revision;
  private @Nullable PopulationFiller populationFiller;

  /** The moment and the board from before the change that is being made. */
  private @Nullable Moment before;

  private @Nullable Board boardBefore;

  /** Whether the gesture under way has made its step already. */
  private boolean stepMade;

  private boolean travelling;
  private @Nullable Board nextEdit;
  private @Nullable BigInteger destination;

  UndoHistory(LiveBoard board, Playback player, DoubleSupplier clock) {
    this(board, player, clock, RUN_BYTES, UNDO_BYTES);
  }

  UndoHistory(LiveBoard board, Playback player, DoubleSupplier clock, int runBytes, int undoBytes) {
    this.board = board;
    this.player = player;
    this.runBytes = runBytes;
    recorder = new TimelineRecorder(board, clock);
    past = new UndoStack<>(undoBytes);
    future = new UndoStack<>(undoBytes);
    timeline = new Timeline(starts, runBytes);
    timeline.pin(board.snapshot());
    board.listen(this);
  }

  /** Has Undo bring back something else: the keeper gives what restores it as it is now. */
  public void keepToo(Supplier<Runnable> keeper) {
    keepers.add(keeper);
  }

  /** All the changes between two calls of this are one step of Undo. */
  public void endGesture() {
    stepMade = false;
  }

  /** Makes a step of Undo from a change to something that is kept besides the board. */
  void record(Runnable change) {
    Moment here = now();
    change.run();
    makeStep(here);
  }

  public boolean canUndo() {
    return !past.isEmpty();
  }

  public boolean canRedo() {
    return !future.isEmpty();
  }

  /** Goes back one step, if there is one, and pauses. */
  public void undo() {
    shift(past, future);
  }

  public void redo() {
    shift(future, past);
  }

  /** The earliest generation of this run that can be reached. */
  public BigInteger first() {
    return timeline.first();
  }

  /** The furthest that this run has come. */
  public BigInteger end() {
    return timeline.end();
  }

  /** The generation that the board is at, or is on its way back to. */
  public BigInteger position() {
    return destination == null ? board.generation() : destination;
  }

  /** The least period of a finite field's cells, once they are known to be repeating. */
  public @Nullable BigInteger period() {
    Cycle cycle = timeline.cycleAt(board.generation());
    return cycle == null ? null : cycle.length();
  }

  public boolean isOnItsWay() {
    return destination != null;
  }

  /** Includes the present generation. */
  public Populations populations() {
    recorder.sample(timeline);
    return timeline.populations;
  }

  /** Changes whenever the populations may have. */
  public int revision() {
    return revision;
  }

  /**
   * Pauses and goes to a generation up to {@link #end}. What came after it is kept until the board
   * is edited.
   *
   * @param ended hears when the board is there or the way was cut short, and why if it was refused
   */
  void seek(BigInteger generation, Consumer<@Nullable Message> ended) {
    if (generation.compareTo(first()) < 0) {
      throw new InputException("rewind.tooEarly", first());
    }
    BigInteger target = generation.min(end());
    if (target.equals(board.generation())) {
      player.pause();
      ended.accept(null);
      return;
    }
    Moment here = now();
    travel(timeline, target, ended);
    makeStep(here);
  }

  /** Goes this many generations on or back within the run, and stops at either end of it. */
  public void seekBy(BigInteger generations) {
    seek(position().add(generations).max(first()), problem -> {});
  }

  /** Fills in the populations while the board is still, and says whether there is more to do. */
  public boolean fillPopulations(Budget budget) {
    if (!player.isStill()) {
      return false;
    }
    int known = populations().all().size();
    if (populationFiller == null) {
      populationFiller = new PopulationFiller(timeline, board::openApart);
    }
    boolean more = populationFiller.proceed(budget);
    revision += timeline.populations.all().size() == known ? 0 : 1;
    return more;
  }

  @Override
  public void changing(ChangeKind change) {
    // The empty board that a session begins with is nothing to go back to.
    if (!travelling && (starts > 0 || change != ChangeKind.START)) {
      boardBefore = board.snapshot();
      before = now();
    }
  }

  @Override
  public void changed(ChangeKind change) {
    if (travelling) {
      return;
    }
    if (change != ChangeKind.EDIT || !board.snapshot().equals(boardBefore)) {
      if (destination != null) {
        player.pause();
      }
      if (change == ChangeKind.START) {
        timeline = new Timeline(++starts, runBytes);
      }
      timeline.pin(board.snapshot());
      if (before != null) {
        makeStep(before);
      }
      restart();
    }
    before = null;
    boardBefore = null;
  }

  /** A run is one step from when it is set going; a change made during it begins another. */
  @Override
  public void advancing() {
    if (destination == null && player.runs() != playerRuns) {
      playerRuns = player.runs();
      past.push(now());
      future.clear();
    }
    recorder.advancing(timeline);
  }

  /** A run that was rewound stops at each of its later edits, to make it again. */
  @Override
  public BigInteger allow(BigInteger generations) {
    nextEdit = timeline.editAfter(board.generation());
    return nextEdit == null
        ? generations
        : generations.min(nextEdit.generation().subtract(board.generation()));
  }

  @Override
  public void advanced() {
    if (nextEdit != null && nextEdit.generation().equals(board.generation())) {
      restore(nextEdit, ChangeKind.TRAVEL);
      restart();
      return;
    }
    recorder.advanced(timeline);
    revision++;
    if (destination == null) {
      populationFiller = null;
    }
  }

  /** Without a snapshot to hand, the board is left to be worked out again, which costs nothing. */
  private Moment now() {
    recorder.sample(timeline);
    Timeline copy = timeline.copy();
    if (board.hasSnapshot()) {
      copy.keep(board.snapshot());
    }
    List<Runnable> mementos = new ArrayList<>();
    keepers.forEach(keeper -> mementos.add(keeper.get()));
    return new Moment(copy, position(), mementos);
  }

  private void makeStep(Moment from) {
    if (!stepMade) {
      past.push(from);
    }
    future.clear();
    stepMade = true;
  }

  private void shift(UndoStack<Moment> from, UndoStack<Moment> to) {
    if (!from.isEmpty()) {
      Moment here = now();
      Moment there = from.top();
      travel(there.timeline, there.generation, problem -> {});
      there.mementos.forEach(Runnable::run);
      from.drop();
      to.push(here);
      stepMade = false;
    }
  }

  private void travel(Timeline within, BigInteger target, Consumer<@Nullable Message> ended) {
    player.pause();
    restore(
        within.originOf(target), within.run == timeline.run ? ChangeKind.TRAVEL : ChangeKind.START);
    PopulationFiller begun = within == timeline ? populationFiller : null;
    timeline = within;
    restart();
    populationFiller = begun;
    approach(target, ended);
  }

  private void restore(Board earlier, ChangeKind change) {
    travelling = true;
    try {
      board.restore(earlier, change);
    } finally {
      travelling = false;
    }
  }

  /** The last generation is a leg of its own, so that its births and deaths are counted. */
  private void approach(BigInteger target, Consumer<@Nullable Message> ended) {
    BigInteger left = target.subtract(board.generation());
    if (left.signum() == 0) {
      ended.accept(null);
      return;
    }
    boolean far = left.compareTo(RUN_UP.shiftLeft(2)) > 0;
    BigInteger leg = left.subtract(far ? RUN_UP : BigInteger.ONE).max(BigInteger.ONE);
    BigInteger stop = board.generation().add(leg);
    player.jump(
        leg,
        problem -> {
          destination = null;
          if (problem != null || !board.generation().equals(stop)) {
            ended.accept(problem);
            return;
          }
          if (far) {
            recorder.checkpoint(timeline);
          }
          approach(target, ended);
        });
    playerRuns = player.runs();
    destination = target;
  }

  private void restart() {
    recorder.restart();
    populationFiller = null;
    revision++;
  }
}
