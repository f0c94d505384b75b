package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The element's board: it plays, loops, is drawn on and seeks. It keeps no timeline, and goes back
 * by running again from the start or from the last drawing.
 */
public final class SmallSession {
  /** For {@link #loopAt}: play starts again once the view shows nothing new. */
  public static final BigInteger WHEN_QUIET = BigInteger.ZERO;

  /** A shorter loop could flash. */
  private static final double SHORTEST_LOOP_MILLIS = 500;

  private final LiveBoard board;
  private final Playback player;

  /** The start, and then the board as drawing left it at each later generation. */
  private final List<Board> snapshots = new ArrayList<>();

  private Board opened = Board.of(LifeRule.LIFE, Topology.INFINITE, Pattern.EMPTY);
  private QuietView view = new QuietView();
  private BigInteger limit = Playback.NO_LIMIT;
  private BigInteger loop = Playback.NO_LIMIT;
  private double loopedAt = Double.NEGATIVE_INFINITY;

  /** Begins with an empty plane. */
  public SmallSession(Function<Board, InteractiveUniverse> opener) {
    board = new LiveBoard(opener, opened);
    player = new Playback(board);
    snapshots.add(opened);
  }

  public LiveBoard board() {
    return board;
  }

  public Playback player() {
    return player;
  }

  /** The generation at which the board was opened. */
  public BigInteger first() {
    return opened.generation();
  }

  /** Shows a board, paused. If it is refused, nothing has changed. */
  public void open(Board start) {
    board.replace(start, ChangeKind.START);
    player.pause();
    opened = start;
    view = new QuietView();
    snapshots.clear();
    snapshots.add(start);
  }

  public void play() {
    player.play();
  }

  public void step() {
    player.step();
  }

  public void setSpeed(double perSecond) {
    player.setSpeed(perSecond);
  }

  /** Goes back to the start with what was drawn there, and from there to the board as it came. */
  public void reset() {
    if (board.generation().equals(first())) {
      open(opened);
    } else {
      player.pause();
      rewind(first());
    }
  }

  /** Goes to a generation, or to the first if that is later, and pauses there. */
  public void seek(BigInteger generation, Consumer<@Nullable Message> ended) {
    BigInteger target = generation.max(first());
    player.pause();
    if (target.compareTo(board.generation()) < 0) {
      rewind(target);
    }
    player.jump(target.subtract(board.generation()), ended);
  }

  public void paint(Pattern shape, int state) {
    board.paint(shape, state);
    snapshots.removeIf(snapshot -> snapshot.generation().equals(board.generation()));
    snapshots.add(board.snapshot());
  }

  /** Has play wait at this generation, as a script asks. */
  public void limit(BigInteger generation) {
    limit = generation;
  }

  /** Has play start again at a generation, {@link #WHEN_QUIET}, or never if it is negative. */
  public void loopAt(BigInteger generation) {
    loop = generation;
  }

  /** Hears the samples that the view shows. */
  public void see(byte[] picture, double millis) {
    if (loop.equals(WHEN_QUIET)) {
      view.see(Arrays.hashCode(picture), board.generation(), millis);
    }
  }

  /** As {@link Playback#slice}. */
  public double slice(Budget budget) {
    if (isLoopDue()) {
      double rest = loopedAt + SHORTEST_LOOP_MILLIS - budget.millis();
      if (rest > 0) {
        return rest;
      }
      loopedAt = budget.millis();
      rewind(first());
    }
    boolean limitAhead = limit.compareTo(board.generation()) >= 0;
    player.limit(!loopsAtGeneration() ? limit : limitAhead ? limit.min(loop) : loop);
    double wait = player.slice(budget);
    return isLoopDue() ? 0 : wait;
  }

  private boolean loopsAtGeneration() {
    return loop.compareTo(first()) > 0;
  }

  private boolean isLoopDue() {
    return player.isPlaying()
        && (loop.equals(WHEN_QUIET)
            ? view.isQuiet()
            : loopsAtGeneration() && board.generation().compareTo(loop) >= 0);
  }

  /** Takes up the last snapshot at or before a generation, and forgets those after it. */
  private void rewind(BigInteger generation) {
    snapshots.removeIf(snapshot -> snapshot.generation().compareTo(generation) > 0);
    board.restore(snapshots.get(snapshots.size() - 1), ChangeKind.START);
    view = new QuietView();
  }
}
