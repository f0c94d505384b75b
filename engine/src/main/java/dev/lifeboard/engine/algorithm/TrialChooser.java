package dev.lifeboard.engine.algorithm;

import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.table.TableRule;
import java.util.function.DoubleSupplier;

/**
 * Decides from measured speed whether tiles or HashLife should be running. Time here is {@link
 * InfiniteAlgorithm#effort}, since a clock would mostly measure how far the compiler has warmed up.
 *
 * <p>One of them holds the run and the other gets trials, which also move the board on. A trial's
 * length is a small share of the time since the last, so a hopeless challenger costs little. But
 * HashLife starts slowly and then leaps, so while tiles would need far longer than has passed, its
 * first trials are generous.
 */
final class TrialChooser implements AlgorithmChooser {
  private static final double SHORTEST_TRIAL = 2;

  /** The first also pays for warming up the code of the other algorithm. */
  private static final double FIRST_TRIAL = 14;

  private static final double USUAL_SHARE = 0.06;
  private static final double GENEROUS_SHARE = 12;

  /** With this many generations to go, HashLife wins more often than not. */
  private static final double LONG_RUN = 8192;

  /** Generosity halves for each such time spent on trials that failed. */
  private static final double PATIENCE = 300;

  /** Tiles cannot pass this many generations a millisecond while anything moves. */
  private static final double BEYOND_TILES = 10_000;

  /** Recent speed over the mean since the last change. */
  private static final double SPEEDING_UP = 2;

  private static final double WINNING_MARGIN = 1.2;
  private static final double LONGEST_WAIT = 4;

  private static final double FIRST_TILE_TRIAL = 4;

  /** A pattern that is larger and denser than this is taken for a soup. */
  private static final int FEW_BLOCKS = 16;

  private static final int SOUP_CELLS_PER_BLOCK = 150;

  private final boolean soup;
  private boolean hashing;
  private boolean onTrial;
  private double stint;
  private double stintGenerations;
  private double trialLength;

  /** No trial is held until it may last this long. */
  private double worthwhile;

  private double failed;
  private double holderSpeed;

  /** Sums that fade, so that their ratio is the recent speed. */
  private double recentGenerations;

  private double recentTime;

  /** Time on requests that are complete: a hint at how long the caller will go on asking. */
  private double pastRequests;

  private double thisRequest;

  /**
   * Tiles start, unless a large, repetitive pattern would cost them more to load than to run.
   * HashLife also starts a rule table, since those mostly run machines that repeat themselves, and
   * their tiles are slow. A trial of tiles would shift that run out of step with what HashLife has
   * learnt, so the first waits.
   */
  TrialChooser(Board board) {
    Pattern cells = board.cells();
    boolean table = board.rule() instanceof TableRule;
    hashing = table || (Blocks.count(cells) > 20_000 && Blocks.repetition(cells) > 8);
    worthwhile = table ? 2 * FIRST_TRIAL : FIRST_TRIAL;
    soup =
        Blocks.count(cells) > FEW_BLOCKS
            && cells.roughPopulation() > SOUP_CELLS_PER_BLOCK * Blocks.count(cells);
  }

  /** A long run would soon be HashLife's, and tiles would be warmed up and emptied for nothing. */
  @Override
  public void expect(double generations) {
    if (generations >= LONG_RUN && !soup && !hashing) {
      hashing = true;
      worthwhile = FIRST_TILE_TRIAL;
    }
  }

  @Override
  public boolean prefersHashing() {
    return hashing;
  }

  @Override
  public boolean forfeit() {
    onTrial = false;
    change();
    return true;
  }

  @Override
  public void record(double generations, double time, double left, DoubleSupplier handover) {
    double fade = Math.exp(-time / Math.max(SHORTEST_TRIAL / 2, stint / 4));
    recentGenerations = recentGenerations * fade + generations;
    recentTime = recentTime * fade + time;
    stint += time;
    stintGenerations += generations;
    thisRequest += time;
    if (left == 0) {
      pastRequests += thisRequest;
      thisRequest = 0;
    }
    double speed = recentGenerations / Math.max(recentTime, 1e-6);
    if (onTrial) {
      judgeTrial(speed);
    } else if (stint >= SHORTEST_TRIAL && !(hashing && isPullingAway(speed))) {
      considerTrial(speed, left, handover);
    }
  }

  /** A trial of tiles would be wasted on a HashLife that is out of reach, or still speeding up. */
  private boolean isPullingAway(double speed) {
    return speed > BEYOND_TILES || speed > SPEEDING_UP * stintGenerations / stint;
  }

  private void judgeTrial(double speed) {
    if (speed > holderSpeed * WINNING_MARGIN && stint > SHORTEST_TRIAL / 2) {
      onTrial = false;
      // HashLife has just lost with all that it had learnt, so a short trial would fail too.
      worthwhile = hashing ? SHORTEST_TRIAL : 2 * FIRST_TRIAL;
    } else if (stint >= trialLength) {
      failed += hashing ? stint : 0;
      worthwhile = Math.max(worthwhile, Math.min(1.5 * trialLength, PATIENCE));
      // Tiles do not get better with practice, so the worse they lost, the longer they wait.
      worthwhile *=
          hashing ? 1 : Math.max(1, Math.min(LONGEST_WAIT, holderSpeed / Math.max(speed, 1e-9)));
      onTrial = false;
      change();
    }
  }

  private void considerTrial(double speed, double left, DoubleSupplier handover) {
    double expected = left / Math.max(speed, 1e-9) + pastRequests;
    double generous = hashing ? 0 : GENEROUS_SHARE * Math.pow(2, -failed / PATIENCE);
    double allowed = Math.min(Math.max(USUAL_SHARE, generous) * stint, USUAL_SHARE * expected);
    if (allowed < worthwhile) {
      return;
    }
    double thereAndBack = 2 * handover.getAsDouble();
    if (allowed < thereAndBack) {
      worthwhile = Math.max(thereAndBack, 1.5 * worthwhile);
      return;
    }
    onTrial = true;
    // Tiles show their speed at once.
    trialLength = hashing ? SHORTEST_TRIAL + thereAndBack / 8 : allowed;
    worthwhile = hashing ? 1.5 * allowed : worthwhile;
    holderSpeed = speed;
    change();
  }

  private void change() {
    hashing = !hashing;
    stint = 0;
    stintGenerations = 0;
    recentGenerations = 0;
    recentTime = 0;
  }
}
