package dev.lifeboard.engine.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifeboard.engine.battle.Tournament.Match;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.universe.Deadline;
import dev.lifeboard.engine.universe.TickingBudget;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TournamentTest {
  private static final Arena SMALL = new Arena(12, 6, Terms.DEFAULT, 6);

  @Test
  void aWinIsThreePointsADrawOneAndTheMarginPartsThoseThatAreLevel() {
    List<Army> armies =
        List.of(
            army("dies", "R"),
            army("block", "RR\nRR"),
            army("beehive", ".RR.\nR..R\n.RR."),
            army("tub", ".R.\nR.R\n.R."));

    assertThat(finished(new Tournament(SMALL, armies)).table())
        .containsExactly(
            new Standing(1, 2, 2, 4, 0, 20),
            new Standing(2, 1, 2, 4, 0, 4),
            new Standing(2, 3, 2, 4, 0, 4),
            new Standing(4, 0, 0, 0, 6, -28));
  }

  @Test
  void everyPairFightsFromBothSidesAndAStoredReplayEndsAsItsMatchDid() {
    Arena arena = new Arena(31, 20, Terms.parse("B36/S23", "wall", "5", "200"), 30);
    Challenge drawing = new Challenge(30, Colour.RED);
    List<Army> armies =
        IntStream.range(0, 5)
            .mapToObj(n -> arena.admit("a" + n, drawing.withRandomArmy(arena.blank().armies(), n)))
            .toList();
    Tournament tournament = new Tournament(arena, armies);
    while (!tournament.isOver()) {
      tournament.run(new TickingBudget(1, 1));
    }

    assertThat(tournament.matches())
        .isEqualTo(finished(new Tournament(arena, armies)).matches())
        .noneMatch(match -> match.red() == match.blue())
        .extracting(match -> List.of(match.red(), match.blue()))
        .hasSize(20)
        .doesNotHaveDuplicates();
    for (Match match : tournament.matches()) {
      Setup start = tournament.replay(match.red(), match.blue());
      Setup read =
          Setup.read(start.armies().toString(), key -> start.stored().getOrDefault(key, ""));
      assertThat(read.names()).isEqualTo(new Names("a" + match.red(), "a" + match.blue()));
      assertThat(new Battle(read.armies(), read.terms()).fight()).isEqualTo(match.outcome());
    }
  }

  @Test
  void anArmyKeepsItsPlaceOnTheArenasFieldAndIsReflectedAsBlue() {
    Arena arena = new Arena(7, 2, Terms.DEFAULT, 3);
    Army red = arena.admit("", GridReader.read("RR....B\n..R...."));
    Army blue = arena.admit("", GridReader.read("......B\n....B.."));

    assertThat(arena.battle(blue, red).armies()).hasToString("R....BB\n..R.B..\n");
  }

  @Test
  void refusesAnArmyThatCouldNotHaveBeenDrawn() {
    assertRefused(() -> army("", "..."), "battle.army.none");
    assertRefused(() -> army("", "RRRR\nRRR."), "battle.army.overBudget", 7, 6);
    assertRefused(() -> army("", "R.....R"), "battle.army.tooLarge", 7, 1, 6, 6);
    assertRefused(() -> army("", "......R.....\n".repeat(6)), "battle.half.red");
    assertRefused(
        () -> new Tournament(SMALL, List.of(army("", "R"))), "battle.tournament.size", 1, 200);
  }

  @Test
  void aNameIsOneShortLineThatAFileKeepsAndNeverTakesForARowOrASetting() {
    Names names = new Names("R".repeat(39) + "😀", " x\nlimit=0 # red=\"B\"");
    String file = GridComments.linesOf(names) + "R.B\n";

    assertThat(names).isEqualTo(new Names("R".repeat(39), "x limit=0 # red=\"B\""));
    assertThat(GridComments.names(file)).isEqualTo(names);
    assertThat(GridReader.read(file)).hasToString("R.B\n");
    assertThat(GridComments.terms(file, Terms.DEFAULT)).isEqualTo(Terms.DEFAULT);
    assertThat(GridComments.names("\"# red=Ana, 3B\",,\r\nR,.,B\r\n").red()).isEqualTo("Ana, 3B");
  }

  private static void assertRefused(Runnable action, String key, Object... values) {
    assertThatThrownBy(action::run)
        .isInstanceOfSatisfying(
            InputException.class,
            refusal -> assertThat(refusal.problem()).isEqualTo(Message.of(key, values)));
  }

  private static Army army(String name, String grid) {
    return SMALL.admit(name, GridReader.read(grid));
  }

  private static Tournament finished(Tournament tournament) {
    tournament.run(Deadline.NEVER);
    return tournament;
  }
}
