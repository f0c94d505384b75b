package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.Cycle;
import java.util.function.DoubleSupplier;

/**
 * Writes a running board into its timeline, as often as it can afford: it times its own work and
 * keeps it to a small share of the run's. When it looks never affects what a rewind gives.
 */
final class TimelineRecorder {
  /** Checkpoints are at least this much running apart, which is what a rewind has to do again. */
  private static final double MIN_WORK_MILLIS = 8;

  private static final double WORK_PER_CHECKPOINT_COST = 100;
  private static final double TIME_PER_SAMPLE_COST = 200;

  /** Samples may run this far ahead of their ration, so that a burst of steps has them all. */
  private static final double SAMPLE_CREDIT_MILLIS = 600;

  /** About how fast a browser copies a finite field, for one that has not yet been timed. */
  private static final double CELLS_PER_MILLI = 400_000;

  /** A pattern on the plane may have grown to any size, so its first copy is taken to be dear. */
  private static final double PLANE_MILLIS = 15;

  /** A field's copy that takes longer than this many estimates met a pause that will not recur. */
  private static final double MAX_ESTIMATES = 5;

  private final LiveBoard board;
  private final DoubleSupplier clock;

  private double workAtCheckpoint;
  private double checkpointMillis;
  private double sampleDueAt = Double.NEGATIVE_INFINITY;

  TimelineRecorder(LiveBoard board, DoubleSupplier clock) {
    this.board = board;
    this.clock = clock;
  }

  /** Goes on from the board as it now is, which the timeline holds. */
  void restart() {
    workAtCheckpoint = board.workMillis();
    checkpointMillis = board.topology().isFinite() ? fieldMillis() : PLANE_MILLIS;
  }

  /** A snapshot that was made for something else, such as autosave, is a checkpoint for free. */
  void advancing(Timeline timeline) {
    if (board.hasSnapshot() && workSinceCheckpoint() >= MIN_WORK_MILLIS) {
      checkpoint(timeline);
    }
  }

  void advanced(Timeline timeline) {
    timeline.ran(board.generation());
    Cycle found = board.cycle();
    if (found != null) {
      timeline.noteCycle(found);
    }
    double began = clock.getAsDouble();
    if (began >= sampleDueAt) {
      sample(timeline);
      double cost = clock.getAsDouble() - began;
      sampleDueAt =
          Math.max(sampleDueAt, began - SAMPLE_CREDIT_MILLIS) + cost * TIME_PER_SAMPLE_COST;
    }
    double due = Math.max(MIN_WORK_MILLIS, checkpointMillis * WORK_PER_CHECKPOINT_COST);
    if (workSinceCheckpoint() >= due) {
      // The snapshot will be there for the next advance to find.
      double before = board.preparingMillis();
      board.awaitSnapshot(snapshot -> snapshotTook(board.preparingMillis() - before));
    }
  }

  private void snapshotTook(double millis) {
    checkpointMillis =
        board.topology().isFinite() ? Math.min(millis, MAX_ESTIMATES * fieldMillis()) : millis;
  }

  void sample(Timeline timeline) {
    timeline.populations.add(board.generation(), board.population());
  }

  void checkpoint(Timeline timeline) {
    timeline.keep(board.snapshot());
    workAtCheckpoint = board.workMillis();
  }

  private double fieldMillis() {
    Topology field = board.topology();
    return field.width() * (field.height() / CELLS_PER_MILLI);
  }

  private double workSinceCheckpoint() {
    return board.workMillis() - workAtCheckpoint;
  }
}
