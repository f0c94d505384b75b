package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.BIRTHS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.HEADER_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.JOB_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.NEW_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.POPULATION;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RANGE;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** One generation while it is being made, a little at a time. It leaves the present one intact. */
final class Round {
  /** The fewest operations that are worth a thread. */
  private static final double GRAIN = 1 << 16;

  private static final double WORK_PER_BATCH = 1 << 21;
  private static final int TILES_PLANNED_AT_ONCE = 512;
  private static final int WORK_TO_PLAN = 1 << 11;
  private static final Routine STEP_JOBS = new StepJobs();

  /**
   * What every round of a board needs. Coordinates count from a cell of the board's choosing.
   *
   * @param everywhere whether cells can be born with none in range, anywhere on the field
   */
  record Setting(
      Kernel kernel,
      ParallelFor parallel,
      RangeProgram program,
      TileSpace space,
      Area field,
      List<FieldCopy> copies,
      int originParity,
      boolean everywhere) {}

  private final Setting setting;
  private final List<Tile> present;
  private final int range;
  private final Map<Place, Job> jobAt = new HashMap<>();
  private final List<Job> jobs = new ArrayList<>();
  private final List<Tile> made = new ArrayList<>();
  private int planned;
  private int done;
  private double births;

  Round(Setting setting, List<Tile> present) {
    this.setting = setting;
    this.present = present;
    range = setting.kernel.memory()[RANGE];
    if (setting.everywhere) {
      forJobsIn(setting.field, (job, part) -> {});
    }
  }

  boolean isDone() {
    return planned == present.size() && done == jobs.size();
  }

  List<Tile> tiles() {
    return made;
  }

  double births() {
    return births;
  }

  /** Returns roughly how many operations it has done, or -1 if the memory has run out. */
  double workSome() {
    if (planned == present.size()) {
      return runBatch();
    }
    int count = Math.min(present.size() - planned, TILES_PLANNED_AT_ONCE);
    Area interior = setting.field.grown(-range);
    for (Tile tile : present.subList(planned, planned + count)) {
      plan(tile, FieldCopy.ITSELF);
      if (!interior.contains(tile.box())) {
        setting.copies.forEach(copy -> plan(tile, copy));
      }
    }
    planned += count;
    return count * WORK_TO_PLAN;
  }

  /** Gives the tile, as it appears in a copy of the field, to every job within range of it. */
  private void plan(Tile tile, FieldCopy copy) {
    Area seen = copy.of(tile.box());
    forJobsIn(
        seen.grown(range).within(setting.field), (job, part) -> job.add(tile, copy, seen, part));
  }

  /** Visits the jobs that an area needs, with the part of it that each has. */
  private void forJobsIn(Area reached, BiConsumer<Job, Area> visitor) {
    int side = setting.space.side();
    for (int y = reached.top() & -side; !reached.isEmpty() && y < reached.bottom(); y += side) {
      for (int x = reached.left() & -side; x < reached.right(); x += side) {
        Area part = reached.within(new Area(x, y, x + side, y + side));
        Place place = new Place(x, y);
        Job job = jobAt.get(place);
        if (job == null) {
          job = new Job(place, part);
          jobAt.put(place, job);
          jobs.add(job);
        }
        visitor.accept(job, part);
      }
    }
  }

  private double runBatch() {
    ParallelFor parallel = setting.parallel;
    // Threads that have been idle come into use only if there are jobs for them.
    int threads = Math.min(parallel.threads(), 2 * parallel.threadsInUse());
    int count = 0;
    double work = 0;
    for (int piece = RangeProgram.FIRST_PIECE;
        done + count < jobs.size()
            && count < RangeProgram.MOST_JOBS
            && (count < threads || work < threads * WORK_PER_BATCH);
        count++) {
      Job job = jobs.get(done + count);
      int tile = piece + job.pieceWords() > RangeProgram.PIECES_LIMIT ? -1 : setting.space.take();
      if (tile < 0) {
        break;
      }
      job.writeTo(setting.kernel.memory(), addressOf(count), piece, setting.originParity);
      setting.kernel.memory()[addressOf(count) + NEW_TILE] = tile;
      piece += job.pieceWords();
      work += setting.program.workFor(job.area());
    }
    if (count == 0) {
      return -1;
    }

    int grain = (int) (GRAIN * count / (work + 1)) + 1;
    boolean whole = parallel.run(setting.kernel, STEP_JOBS, 0, count, grain);
    int[] memory = setting.kernel.memory();
    for (int index = 0; index < count; index++) {
      int job = addressOf(index);
      if (whole && memory[job + POPULATION] > 0) {
        made.add(Tile.madeBy(memory, job, jobs.get(done + index).place()));
        births += memory[job + BIRTHS];
      } else {
        setting.space.release(memory[job + NEW_TILE]);
      }
    }
    done += whole ? count : 0;
    return work;
  }

  private static int addressOf(int index) {
    return HEADER_WORDS + index * JOB_WORDS;
  }
}
