package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static dev.lifeboard.engine.universe.BackendContract.atCornersAndSeams;
import static dev.lifeboard.engine.universe.BackendContract.follow;
import static dev.lifeboard.engine.universe.BackendContract.scatter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.rule.range.RandomRangeRules;
import dev.lifeboard.engine.universe.ErraticThreads;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.TickingBudget;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RangeUniverseTest {
  private static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());

  @Test
  void everyShapeAgreesWithTheReferenceOnEveryField() {
    for (int seed = 0; seed < 17 * 9; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule = RandomRangeRules.of(seed, random, 1 + random.nextInt(3));
      int least = 2 * rule.range();
      // One side in four is longer than a tile.
      int width = least + random.nextInt(20) + (seed % 4 == 0 ? 125 : 0);
      int height = least + random.nextInt(20) + (seed % 4 == 1 ? 125 : 0);
      Topology field =
          switch (seed % 9) {
            case 0, 1 -> Topology.INFINITE;
            case 2, 3 -> RandomRules.strip(random, Math.min(width, height));
            default -> RandomRules.finiteTopology(random, width, height);
          };
      BigInteger far = BigInteger.valueOf(random.nextInt()).shiftLeft(random.nextInt(60));
      Pattern cells =
          (seed % 5 < 2 && field.isFinite()
                  ? atCornersAndSeams(random, field, rule.states())
                  : scatter(random, width, height, rule.states()))
              .translated(
                  field.isBoundedX() ? BigInteger.ZERO : far,
                  field.isBoundedY() ? BigInteger.ONE : far);
      Board board = new Board(rule, field, far.abs(), cells.croppedTo(field));
      follow(UNIVERSES.sharing(new ErraticThreads(seed)), board, random, 2, seed);
    }
  }

  /** Quiet words are passed over, and wider squares put fewer counts in a word. */
  @Test
  void squaresAgreeWithTheReferenceAtEveryWidthOfCount() {
    for (int seed = 0; seed < 16; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule = RandomRangeRules.of(0, random, 4 + seed % 4);
      Topology field = Topology.torus(140, 30);
      Board board = Board.of(rule, field, atCornersAndSeams(random, field, rule.states()));
      Pattern solid = Pattern.filled(Box.of(-20, -9, 30, 18));
      follow(UNIVERSES, board.withCells(board.cells().overlaid(solid)), random, 1, seed);
    }
  }

  /** At range 500 a lone cell is seen by every cell that the rule's weights say, and no other. */
  @Test
  void theWidestNeighbourhoodsAreCountedWhole() {
    String[] rules = {"R500,C2,S,B1", "R500,C2,S,B1,NN", "R250,C2,S,B1,NL", "R120,C2,S,B1,NH"};
    int[] sizes = {1001 * 1001 - 1, 2 * 500 * 501, 1001 * 501 - 2 * 250 * 250 - 1, 3 * 120 * 121};
    for (int index = 0; index < rules.length; index++) {
      Pattern one = Pattern.filled(Box.of(0, 0, 1, 1));
      InteractiveUniverse universe = open(rules[index], Topology.INFINITE, one);
      new TickingBudget(index, 1).finish(universe, 1);
      assertThat(universe.population()).as(rules[index]).isEqualTo(sizes[index]);
    }
  }

  @Test
  void aFieldThatRepeatsIsJumpedOver() {
    // The whole field is born and dies by turns.
    InteractiveUniverse universe = open("R2,C2,S,B0", Topology.torus(9, 9), Pattern.EMPTY);
    universe.advance(BigInteger.TEN.pow(30).add(BigInteger.ONE));
    assertThat(universe.population()).isEqualTo(81);
    assertThat(universe.cycle().length()).isEqualTo(2);
  }

  /** Under this rule each cell moves 40 to the right in every generation. */
  @Test
  void cellsFarApartNeedLittleMemory() {
    String moving = "R40,C2,S,B1,N@" + "0".repeat(810) + "8" + "0".repeat(829);
    Pattern one = Pattern.filled(Box.of(0, 0, 1, 1));
    Pattern pair = one.overlaid(one.translated(90_000_000, -90_000_000));
    InteractiveUniverse universe =
        UNIVERSES.cappedAt(4).open(Board.of(RuleParser.parse(moving), Topology.INFINITE, pair));
    universe.advance(BigInteger.valueOf(20));
    assertThat(universe.snapshot().cells()).isEqualTo(pair.translated(800, 0));

    universe.paint(one.translated(-90_000_000, 0), 1);
    assertThatRefusal(() -> universe.advance(BigInteger.ONE)).contains("range.tooWide");
  }

  @Test
  void aRunPastTheMemoryCapStopsWithItsBoardIntact() {
    Board board =
        Board.of(
            RuleParser.parse("R20,C2,S0-1680,B1-1680"),
            Topology.INFINITE,
            Pattern.filled(Box.of(0, 0, 1, 1)));
    InteractiveUniverse universe = UNIVERSES.cappedAt(1).open(board);
    assertThatRefusal(() -> universe.advance(BigInteger.valueOf(1000)))
        .contains("universe.outOfMemory");
    int reach = 20 * universe.generation().intValue();
    assertThat(reach).isPositive();
    assertThat(universe.snapshot().cells())
        .isEqualTo(Pattern.filled(Box.of(-reach, -reach, 2 * reach + 1, 2 * reach + 1)));
  }

  @Test
  void aFieldNarrowerThanTwiceTheRangeIsRefused() {
    assertThatRefusal(() -> open("5,34,45,34,58", Topology.torus(9, 40), Pattern.EMPTY))
        .isEqualTo("range.smallField [5, 10]");
  }

  private static InteractiveUniverse open(String rule, Topology field, Pattern cells) {
    return UNIVERSES.open(Board.of(RuleParser.parse(rule), field, cells));
  }
}
