package dev.lifeboard.engine.analysis;

import static dev.lifeboard.engine.analysis.Boards.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.range.RandomRangeRules;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.Reference;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NextGenerationTest {
  @Test
  void theChangesAreThoseOfTheNextGenerationUnderAnyRuleAndEdges() {
    for (int seed = 0; seed < 120; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule = seed < 40 ? RandomRules.any(random) : RandomRangeRules.of(seed, random, 2);
      Topology any =
          seed % 3 > 0
              ? RandomRules.finiteTopology(random)
              : seed % 2 == 0 ? Topology.INFINITE : RandomRules.strip(random, 12);
      Topology field = any.widenedFor(rule);
      int width = field.isFinite() ? field.width() : 12;
      int height = field.isFinite() ? field.height() : 12;
      Pattern cells = BackendContract.scatter(random, width, height, rule.states());
      Board board = new Board(rule, field, BigInteger.valueOf(random.nextInt(2)), cells);
      Pattern next = Reference.advance(board, 1).cells();
      int left = (random.nextBoolean() ? -width / 2 : width / 2) - random.nextInt(14);
      int top = (random.nextBoolean() ? -height / 2 : height / 2) - random.nextInt(14);
      byte[] expected = new byte[14 * 14];
      for (int at = 0; at < expected.length; at++) {
        boolean alive = cells.stateAt(left + at % 14, top + at / 14) == 1;
        boolean aliveNext = next.stateAt(left + at % 14, top + at / 14) == 1;
        expected[at] =
            alive == aliveNext ? 0 : aliveNext ? NextGeneration.BIRTH : NextGeneration.DEATH;
      }
      assertThat(forecast(board, Box.of(left, top, 14, 14)).changes())
          .as("seed %d", seed)
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "B3/S23, 3o, 3, B3, why.born, why.birth",
    "B3/S23, 2o, 2, B2, why.staysDead, why.birth.missing",
    "B3/S23, $3o, 2, S2, why.survives, why.survival",
    "B3/S23, 3o$2o, 4, S4, why.dies, why.survival.missing",
    "B2-a/S12, 2o, 2, B2a, why.staysDead, why.birth.missing",
    "B2-a/S12, obo, 2, B2c, why.born, why.birth",
    "B1/S1V, 3o, 1, B1, why.born, why.birth",
    "B2/S34H, 3o, 2, B2, why.born, why.birth",
    "/2/3, $.A, 0, S0, why.ages, why.survival.missing",
    "LifeHistory, ACE$BD, 3, B3, why.born, why.birth",
    "LifeHistory, ABD$.C, 1, S1, why.dies, why.survival.missing"
  })
  void aFateNamesTheCountAndTheClause(
      String rule, String cells, int count, String clause, String outcome, String reason) {
    CellFate fate = middle(under(rule, cells));
    assertThat(fate.clause().count()).isEqualTo(count);
    assertThat(fate.outcome().key()).isEqualTo(outcome);
    assertThat(fate.reason())
        .isEqualTo(Message.of(reason, clause, under(rule, cells).rule().withoutMarks().toString()));
  }

  @Test
  void anAgeingCellIgnoresItsNeighbours() {
    CellFate fate = middle(under("/2/3", "2A$.B"));
    assertThat(fate.nextState()).isZero();
    assertThat(fate.reason().key()).isEqualTo("why.regardless");
  }

  @Test
  void aTableGoesByTheNamesOfItsStates() {
    Board wire = under("WireWorld", "$ACB");
    CellFate fate = middle(wire);

    assertThat(fate.surroundings()).containsExactly(0, 0, 0, 1, 3, 2, 0, 0, 0);
    assertThat(fate.outcome())
        .isEqualTo(Message.of("why.becomes", wire.rule().styles().get(1).name()));
    assertThat(fate.reason()).isEqualTo(fate.clause().reason());
  }

  private static CellFate middle(Board board) {
    return forecast(board, Box.of(1, 1, 1, 1)).fate(0, 0);
  }

  private static NextGeneration forecast(Board board, Box area) {
    return new NextGeneration(
        board.rule(), board.topology(), board.generation(), board.cells()::draw, area);
  }
}
