package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.battle.Tournament.Match;
import java.util.ArrayList;
import java.util.List;

/**
 * One row of a tournament's table.
 *
 * @param rank from 1; armies that are level on points and margin share one
 * @param army the army's index in the tournament
 * @param margin its cells less its opponents' at the ends of all its matches
 */
public record Standing(int rank, int army, int wins, int draws, int losses, long margin) {
  /** Three for a win and one for a draw. */
  public int points() {
    return 3 * wins + draws;
  }

  /** The rows by points and then by margin. Armies that are level keep their order. */
  public static List<Standing> table(int armies, List<Match> matches) {
    List<Standing> rows = new ArrayList<>();
    for (int army = 0; army < armies; army++) {
      rows.add(new Standing(1, army, 0, 0, 0, 0));
    }
    for (Match match : matches) {
      rows.set(match.red(), rows.get(match.red()).after(match.outcome(), Colour.RED));
      rows.set(match.blue(), rows.get(match.blue()).after(match.outcome(), Colour.BLUE));
    }
    rows.sort(Standing::bestFirst);
    for (int at = 1; at < armies; at++) {
      Standing above = rows.get(at - 1);
      Standing row = rows.get(at);
      int rank = bestFirst(above, row) == 0 ? above.rank : at + 1;
      rows.set(at, new Standing(rank, row.army, row.wins, row.draws, row.losses, row.margin));
    }
    return rows;
  }

  private static int bestFirst(Standing one, Standing other) {
    int byPoints = other.points() - one.points();
    return byPoints != 0 ? byPoints : Long.compare(other.margin, one.margin);
  }

  private Standing after(Outcome outcome, Colour side) {
    int won = outcome.winner() == side ? 1 : 0;
    int drawn = outcome.winner() == Colour.EMPTY ? 1 : 0;
    int lead = side == Colour.RED ? outcome.red() - outcome.blue() : outcome.blue() - outcome.red();
    return new Standing(
        rank, army, wins + won, draws + drawn, losses + 1 - won - drawn, margin + lead);
  }
}
