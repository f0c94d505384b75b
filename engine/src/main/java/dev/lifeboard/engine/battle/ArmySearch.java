package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.battle.Outcome.Reason;
import dev.lifeboard.engine.universe.Budget;
import org.jspecify.annotations.Nullable;

/**
 * The computer's player: it looks for the blue army that does best against a red one, by fighting
 * whole battles. Half of its tries are fresh armies, and half vary the best so far.
 */
public final class ArmySearch {
  /** Under a higher limit, battles are judged here: one glider can make them last for ever. */
  private static final int HORIZON = 5000;

  /**
   * On a large field the horizon is nearer, so that a battle takes about this many cell updates.
   */
  private static final int UPDATES = 40_000_000;

  private static final int NEAREST_HORIZON = 200;

  private final Terms terms;
  private final ArmyGenerator generator;
  private Armies candidate;
  private Battle trial;
  private Armies best;
  private @Nullable Outcome bestOutcome;
  private int tried;

  /** Any blue cells on the board are replaced. The seed steers the search, not the battle. */
  public ArmySearch(Armies armies, Terms terms, Challenge challenge, long seed) {
    Challenge blues = challenge.handedToBlue();
    int affordable = Math.max(NEAREST_HORIZON, UPDATES / (armies.width() * armies.height()));
    this.terms = terms.withLimit(Math.min(Math.min(HORIZON, affordable), terms.limit()));
    generator = new ArmyGenerator(blues.opposition(armies), blues, seed);
    candidate = generator.fresh();
    trial = new Battle(candidate, this.terms);
    best = candidate;
  }

  /** Goes on from where it left off until the budget is spent, which it asks every generation. */
  public void run(Budget budget) {
    do {
      trial.step();
      Outcome outcome = trial.outcome();
      if (outcome != null) {
        judge(outcome);
        candidate = generator.wantsFresh() ? generator.fresh() : generator.varied(best);
        trial = new Battle(candidate, terms);
      }
    } while (!budget.spent());
  }

  /** The red army with the best blue one so far. */
  public Armies best() {
    return best;
  }

  /** How many battles have been fought to their end. */
  public int tried() {
    return tried;
  }

  private void judge(Outcome outcome) {
    tried++;
    if (bestOutcome == null || merit(outcome) >= merit(bestOutcome)) {
      best = candidate;
      bestOutcome = outcome;
    }
  }

  /** Wiping red out comes first, and the sooner the better; then result, then share of cells. */
  private static double merit(Outcome outcome) {
    boolean won = outcome.result().equals(Colour.BLUE.id());
    if (won && outcome.reason() == Reason.ELIMINATION) {
      return 3 + 1.0 / outcome.generation();
    }
    boolean lost = outcome.result().equals(Colour.RED.id());
    return (won ? 2 : lost ? 0 : 1) + outcome.blue() / (outcome.red() + outcome.blue() + 1.0);
  }
}
