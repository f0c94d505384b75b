package dev.lifeboard.engine.match3;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.match3.Step.Action;
import dev.lifeboard.engine.pattern.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Properties of seeded games, at every size and with every number of kinds. */
class GameTest {
  private static final List<Turn> TURNS = playEverySetup();

  private static List<Turn> playEverySetup() {
    List<Turn> turns = new ArrayList<>();
    SeededRandom random = new SeededRandom(3);
    for (int size = Setup.SMALLEST_SIZE; size <= Setup.LARGEST_SIZE; size++) {
      for (int kinds = Setup.FEWEST_KINDS; kinds <= Setup.MAX_KINDS; kinds++) {
        Turn turn = Game.deal(new Setup(random.nextInt(1_000_000), size, kinds, false));
        turns.add(turn);
        while (!turn.game().isOver()) {
          List<Move> moves = Moves.allIn(turn.game().grid());
          turn = turn.game().play(moves.get(random.nextInt(moves.size())));
          turns.add(turn);
        }
      }
    }
    return turns;
  }

  @Test
  void theGridIsAlwaysFullStillAndPlayable() {
    for (Turn turn : TURNS) {
      Game game = turn.game();
      assertThat(Grids.itemsOf(game.grid())).allMatch(at -> at >= 0 && at < game.setup().kinds());
      assertThat(Grids.matched(game.grid())).isEmpty();
      Move hint = game.hint();
      assertThat(hint.from().isAdjacentTo(hint.to())).isTrue();
      assertThat(Grids.makesABlock(game.grid(), hint.from(), hint.to())).isTrue();
    }
  }

  @Test
  void aSwapIsRefusedExactlyWhenItMakesNoBlockAndThenChangesNothing() {
    for (int index = 0; index < TURNS.size(); index += 31) {
      Game game = TURNS.get(index + 15).game();
      String before = game.grid().toString();
      for (Position from : Grids.positionsOf(game.grid())) {
        for (Position to : List.of(from.plus(0, 1), from.plus(-1, 0), from.plus(1, 1))) {
          if (game.grid().contains(to)) {
            Turn turn = game.play(new Move(from, to));
            boolean legal = from.isAdjacentTo(to) && Grids.makesABlock(game.grid(), from, to);
            assertThat(turn.isRefused()).isEqualTo(!legal);
            assertThat(legal ? turn.game().undo() : turn.game()).isSameAs(game);
          }
        }
      }
      assertThat(game.grid()).hasToString(before);
    }
  }

  @Test
  void eachWaveTakesEveryBlockAndTheTilesAboveKeepTheirOrder() {
    for (Turn turn : TURNS) {
      for (Step step : turn.steps()) {
        if (step.action() == Action.CLEAR) {
          assertThat(Grids.matched(step.before())).hasSameElementsAs(step.focus());
          Grid expected = Grids.fallen(step.before(), step.focus(), 9);
          assertThat(Grids.positionsOf(expected))
              .allMatch(at -> expected.at(at) == 9 || expected.at(at) == step.after().at(at));
        }
      }
    }
  }

  @Test
  void bothTellingsOfATurnLeadTileByTileToItsGridAndItsScore() {
    for (int index = 0; index < TURNS.size(); index += 3) {
      Turn turn = TURNS.get(index);
      for (List<Step> steps : List.of(turn.steps(), turn.operations())) {
        Game previous = turn.game().undo();
        Grid grid = turn.game().movesMade() == 0 ? steps.get(0).before() : previous.grid();
        long score = previous.score();
        for (Step step : steps) {
          assertThat(step.before()).isEqualTo(grid);
          assertThat(Grids.positionsOf(grid)).allMatch(at -> comesFromItsOrigin(step, at));
          grid = step.after();
          score += step.points();
        }
        assertThat(grid).isEqualTo(turn.game().grid());
        assertThat(score).isEqualTo(turn.game().score());
      }
    }
  }

  private static boolean comesFromItsOrigin(Step step, Position at) {
    int index = at.row() * step.after().size() + at.column();
    Position origin = step.origins().isEmpty() ? at : step.origins().get(index);
    return origin.row() < 0 || step.before().at(origin) == step.after().at(at);
  }

  @Test
  void aReshuffleHappensOnlyWithNoMoveLeftAndIsTold() {
    List<Turn> reshuffled =
        TURNS.stream().filter(turn -> turn.isReshuffled() && turn.game().movesMade() > 0).toList();
    assertThat(reshuffled).hasSizeGreaterThan(5);
    for (Turn turn : reshuffled) {
      Step last = turn.steps().get(turn.steps().size() - 1);
      assertThat(last.action()).isEqualTo(Action.RESHUFFLE);
      assertThat(Moves.allIn(last.before())).isEmpty();
      assertThat(Grids.itemsOf(last.after()))
          .containsExactlyInAnyOrderElementsOf(Grids.itemsOf(last.before()));
    }
  }

  @Test
  void replayingTheMovesGivesTheSameGridAndScore() {
    for (Turn turn : TURNS) {
      if (turn.game().isOver()) {
        Game replayed = GameText.read(GameText.write(turn.game()));
        assertThat(replayed.grid()).isEqualTo(turn.game().grid());
        assertThat(replayed.score()).isEqualTo(turn.game().score());
      }
    }
  }

  @Test
  void aMoveUndoneAndMadeAgainBringsTheSameTiles() {
    Game game = TURNS.get(10).game();
    assertThat(game.undo().play(game.moves().get(9)).game().grid()).isEqualTo(game.grid());
  }

  @Test
  void theHintIsTheMoveThatScoresMostAtOnce() {
    Grid grid = Grid.of("11211", "23145", "34523", "45434", "53545");
    assertThat(Moves.allIn(grid)).hasSizeGreaterThan(1);
    assertThat(Moves.bestIn(grid)).isEqualTo(new Move(new Position(0, 2), new Position(1, 2)));
  }

  @Test
  void aGameEndsAfterThirtyMovesUnlessItIsEndless() {
    Game over = TURNS.get(30).game();
    assertThatRefusal(() -> over.play(over.hint())).isEqualTo("match3.error.over [30]");
    Game endless = Game.deal(Setup.standard(1).withEndless(true)).game();
    for (int move = 0; move < 30; move++) {
      endless = endless.play(endless.hint()).game();
    }
    Game limited = Game.deal(Setup.standard(1)).game();
    assertThat(GameWithTarget.of(limited, null).target()).as("par").isEqualTo(endless.score());
    assertThat(GameWithTarget.of(endless, null).target()).isZero();
    assertThat(endless.play(endless.hint()).game().movesMade()).isEqualTo(31);
  }

  @Test
  void starsAreEarnedOnTheWayToTheRivalsScore() {
    Game rival = TURNS.get(30).game();
    assertThat(GameWithTarget.of(TURNS.get(0).game(), rival).target()).isEqualTo(rival.score());
    assertThat(GameWithTarget.of(rival, rival).isAhead()).isFalse();
    GameWithTarget match = new GameWithTarget(rival, null, 1000);
    assertThat(List.of(499, 500, 749, 750, 1000, 1001).stream().map(match::starsFor))
        .containsExactly(0, 1, 1, 2, 2, 3);
  }
}
