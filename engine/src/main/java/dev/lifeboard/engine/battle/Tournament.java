package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.universe.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Referees armies in an arena: each fights every other once as red and once as blue. The same arena
 * and armies always give the same matches, so no result needs to be stored or trusted.
 */
public final class Tournament {
  private static final int MAX_ARMIES = 200;

  private final Arena arena;
  private final List<Army> armies;
  private final List<Match> matches = new ArrayList<>();
  private @Nullable Battle current;

  /** A finished battle between the armies with these indexes. */
  public record Match(int red, int blue, Outcome outcome) {}

  /** Refuses too few or too many armies, with an {@link InputException}. */
  public Tournament(Arena arena, List<Army> armies) {
    if (armies.size() < 2 || armies.size() > MAX_ARMIES) {
      throw new InputException("battle.tournament.size", armies.size(), MAX_ARMIES);
    }
    this.arena = arena;
    this.armies = List.copyOf(armies);
  }

  public Arena arena() {
    return arena;
  }

  public List<Army> armies() {
    return armies;
  }

  /** How many matches there are in all. */
  public int length() {
    return armies.size() * (armies.size() - 1);
  }

  /** The matches fought so far, in the order of their red army and then their blue one. */
  public List<Match> matches() {
    return Collections.unmodifiableList(matches);
  }

  public boolean isOver() {
    return matches.size() == length();
  }

  /** Fights on until the end, or until the budget is spent, which it asks every generation. */
  public void run(Budget budget) {
    do {
      step();
    } while (!isOver() && !budget.spent());
  }

  /** The start of the match between the armies with these indexes, for a link to its replay. */
  public Setup replay(int red, int blue) {
    return arena.battle(armies.get(red), armies.get(blue));
  }

  /** The table of the matches so far, with the best army first. */
  public List<Standing> table() {
    return Standing.table(armies.size(), matches);
  }

  private void step() {
    if (isOver()) {
      return;
    }
    int red = matches.size() / (armies.size() - 1);
    int other = matches.size() % (armies.size() - 1);
    int blue = other < red ? other : other + 1;
    if (current == null) {
      Setup start = replay(red, blue);
      current = new Battle(start.armies(), start.terms());
    }
    current.step();
    Outcome outcome = current.outcome();
    if (outcome != null) {
      matches.add(new Match(red, blue, outcome));
      current = null;
    }
  }
}
