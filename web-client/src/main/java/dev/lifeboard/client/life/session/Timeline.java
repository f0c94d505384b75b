package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.Cycle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The record of one run, in bounded memory: checkpoints, from which any of its generations follows,
 * and its populations. A generation's board is the one left by the last edit made at it.
 */
final class Timeline {
  private static final int MAX_UNPINNED = 512;

  /** Tells runs apart; a copy has the same number. */
  final int run;

  final Populations populations;
  private final double mostBytes;

  /** In order of generation. The first is pinned. */
  private final List<Checkpoint> checkpoints = new ArrayList<>();

  private BigInteger end = BigInteger.ZERO;

  /** It is of no use until a board has been pinned. */
  Timeline(int run, double mostBytes) {
    this(run, mostBytes, new Populations());
  }

  private Timeline(int run, double mostBytes, Populations populations) {
    this.run = run;
    this.mostBytes = mostBytes;
    this.populations = populations;
  }

  Timeline copy() {
    Timeline copy = new Timeline(run, mostBytes, populations.copy());
    copy.checkpoints.addAll(checkpoints);
    copy.end = end;
    return copy;
  }

  BigInteger first() {
    return checkpoints.get(0).generation();
  }

  BigInteger end() {
    return end;
  }

  /** Records a board that a person made, in place of all that was known from its generation on. */
  void pin(Board board) {
    dropFrom(board.generation());
    checkpoints.add(new Checkpoint(board, true));
    populations.add(end, board.cells().countedUnder(board.rule()).population());
    thin(end);
  }

  /** Records a board that the run came to. */
  void keep(Board board) {
    int at = indexAt(board.generation());
    if (checkpoints.get(at).generation().equals(board.generation())) {
      return;
    }
    checkpoints.add(at + 1, new Checkpoint(board, false));
    thin(board.generation());
  }

  /** The board of the first edit after a generation, if there is one. */
  @Nullable Board editAfter(BigInteger generation) {
    for (int at = indexAt(generation) + 1; at < checkpoints.size(); at++) {
      if (checkpoints.get(at).pinned) {
        return checkpoints.get(at).board;
      }
    }
    return null;
  }

  /** Records that the run has come this far. */
  void ran(BigInteger to) {
    end = end.max(to);
  }

  void noteCycle(Cycle cycle) {
    Checkpoint head = headOf(cycle.since());
    if (head.cycle == null || cycle.since().compareTo(head.cycle.since()) < 0) {
      head.cycle = cycle;
    }
  }

  /** The cycle that the cells are known to be in at this generation. */
  @Nullable Cycle cycleAt(BigInteger generation) {
    Cycle cycle = headOf(generation).cycle;
    return cycle == null || generation.compareTo(cycle.since()) < 0 ? null : cycle;
  }

  /** The last edit at or before a generation, or the start. */
  Checkpoint headOf(BigInteger generation) {
    int at = indexAt(generation);
    while (!checkpoints.get(at).pinned) {
      at--;
    }
    return checkpoints.get(at);
  }

  /** The last checkpoint at or before a generation. */
  Checkpoint checkpointAt(BigInteger generation) {
    return checkpoints.get(indexAt(generation));
  }

  /** The board from which the rule alone leads soonest to this generation. */
  Board originOf(BigInteger generation) {
    Board direct = checkpointAt(generation).board;
    Cycle cycle = cycleAt(generation);
    if (cycle == null) {
      return direct;
    }
    BigInteger laps = cycle.wholeLapsIn(generation.subtract(cycle.since()));
    Board earlier = checkpointAt(generation.subtract(laps)).board;
    if (earlier.generation().compareTo(cycle.since()) < 0) {
      earlier = earlier.withCells(cycle.cells()).withGeneration(cycle.since());
    }
    BigInteger lapped = earlier.generation().add(laps);
    return lapped.compareTo(direct.generation()) > 0 ? earlier.withGeneration(lapped) : direct;
  }

  /** What it takes besides what it shares with another, or all of it given null. */
  double bytesBeyond(@Nullable Timeline other) {
    double bytes = populations.bytesBeyond(other == null ? new Populations() : other.populations);
    bytes += Populations.SLOT_BYTES * checkpoints.size();
    for (Checkpoint mine : checkpoints) {
      Checkpoint theirs = other == null ? null : other.checkpointAt(mine.generation());
      if (theirs == null || !theirs.generation().equals(mine.generation())) {
        bytes += mine.bytes;
      } else if (theirs != mine) {
        bytes += mine.bytesBeyond(theirs.board.cells());
      }
    }
    return bytes;
  }

  private void dropFrom(BigInteger generation) {
    checkpoints.removeIf(checkpoint -> checkpoint.generation().compareTo(generation) >= 0);
    populations.dropFrom(generation);
    end = generation;
  }

  /**
   * Drops the checkpoints that leave the smallest gaps, sparing the one for the present. When only
   * edits are left, the oldest go, and the run's record begins later.
   */
  private void thin(BigInteger present) {
    while (isTooLarge()) {
      int spared = indexAt(present);
      int victim = mostCrowded(spared);
      if (victim > 0) {
        checkpoints.remove(victim);
      } else if (spared > 0 && checkpoints.get(1).pinned) {
        checkpoints.remove(0);
        populations.dropBefore(first());
      } else {
        return;
      }
    }
  }

  private boolean isTooLarge() {
    double bytes = 0;
    int unpinned = 0;
    for (Checkpoint checkpoint : checkpoints) {
      bytes += checkpoint.bytes;
      unpinned += checkpoint.pinned ? 0 : 1;
    }
    return bytes > mostBytes || unpinned > MAX_UNPINNED;
  }

  private int mostCrowded(int spared) {
    int victim = 0;
    BigInteger least = null;
    for (int at = 1; at < checkpoints.size(); at++) {
      BigInteger next = at + 1 < checkpoints.size() ? checkpoints.get(at + 1).generation() : end;
      BigInteger gap = next.subtract(checkpoints.get(at - 1).generation());
      if (at != spared
          && !checkpoints.get(at).pinned
          && (least == null || gap.compareTo(least) < 0)) {
        victim = at;
        least = gap;
      }
    }
    return victim;
  }

  /** The index of the last checkpoint at or before a generation, or 0 if there is none. */
  private int indexAt(BigInteger generation) {
    int low = 0;
    for (int high = checkpoints.size() - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (checkpoints.get(middle).generation().compareTo(generation) <= 0) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
