package dev.lifeboard.engine.universe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every back end must do: agree with the {@link Reference}, cell for cell. */
public abstract class BackendContract {
  protected abstract Backend backend();

  private UniverseFactory universes() {
    return new UniverseFactory(backend());
  }

  private UniverseFactory shared(int seed) {
    return seed % 2 == 0 ? universes() : universes().sharing(new ErraticThreads(seed));
  }

  /** Random states in a box that lies where a finite field of its size does. */
  public static Pattern scatter(Random random, int width, int height, int states) {
    PatternBuilder builder = new PatternBuilder();
    double density = 0.1 + 0.6 * random.nextDouble();
    for (int at = 0; at < width * height; at++) {
      if (random.nextDouble() < density) {
        int state = random.nextBoolean() ? 1 : 1 + random.nextInt(states - 1);
        builder.set(at % width - width / 2, at / width - height / 2, state);
      }
    }
    return builder.build();
  }

  @Test
  void finiteFieldsAgreeWithTheReference() {
    for (int seed = 0; seed < 125; seed++) {
      Random random = new Random(seed * 7919L + backend().name().hashCode());
      Rule rule = RandomRules.any(random);
      Topology field = RandomRules.finiteTopology(random);
      Pattern cells = scatter(random, field.width(), field.height(), rule.states());
      follow(shared(seed), Board.of(rule, field, cells), random, 5, seed);
    }
  }

  @Test
  void marksAndTablesAgreeOnEveryTopologyAndAlgorithm() {
    for (int seed = 0; seed < 36; seed++) {
      Random random = new Random(seed * 7919L + backend().name().length());
      Rule rule = RandomRules.withManyStates(random);
      UniverseFactory universes = shared(seed).cappedAt(1);
      Topology field =
          RandomRules.finiteTopology(
              random, RandomRules.awkwardSide(random), 1 + random.nextInt(40));
      follow(
          universes,
          Board.of(rule, field, scatter(random, field.width(), field.height(), rule.states())),
          random,
          3,
          seed);
      Board open = Board.of(rule, Topology.INFINITE, scatter(random, 35, 20, rule.states()));
      follow(universes.using(Algorithm.TILES), open, random, 5, seed);
      follow(universes.using(Algorithm.HASHLIFE), open, random, 18, seed);
    }
  }

  @Test
  void aFieldWiderThanOneStretchOfWorkAgrees() {
    Random random = new Random(1);
    Board board = Board.of(LifeRule.LIFE, Topology.torus(4100, 70), scatter(random, 4100, 70, 2));
    follow(universes(), board, random, 3, 1);
  }

  @Test
  void aFieldSteppedInPatchesAgreesOnEveryTopology() {
    UniverseFactory universes = new UniverseFactory(new FreePatches(backend()));
    String[] rules = {
      "B3/S23", "/2/3", "B2-a/S12", "B0123478/S01234678", "LifeHistory", "Langtons-Loops"
    };
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule = RuleParser.parse(rules[seed < 16 ? seed / 2 % 4 : 4 + seed % 2]);
      Topology field =
          RandomRules.finiteTopology(random, 254 + random.nextInt(5), 255 + random.nextInt(3));
      Board board = Board.of(rule, field, atCornersAndSeams(random, field, rule.states()));
      follow(universes.sharing(new ErraticThreads(seed)), board, random, 16, seed);
    }
  }

  /** A few small soups, each across an edge of the field or of a patch. */
  public static Pattern atCornersAndSeams(Random random, Topology field, int states) {
    Pattern cells = Pattern.EMPTY;
    for (int soup = 0; soup < 5; soup++) {
      int x = new int[] {0, 128, field.width(), random.nextInt(field.width())}[random.nextInt(4)];
      int y = new int[] {0, 64, field.height(), random.nextInt(field.height())}[random.nextInt(4)];
      cells =
          cells.overlaid(
              scatter(random, 10, 10, states).translated(field.left() + x, field.top() + y));
    }
    return cells.croppedTo(field);
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  @Tag("slow")
  void theInfinitePlaneAgreesWithTheReference(Algorithm algorithm) {
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed * 7919L + (backend().name() + algorithm).hashCode());
      Rule rule = RandomRules.any(random);
      BigInteger far = BigInteger.valueOf(random.nextInt()).shiftLeft(random.nextInt(60));
      Pattern cells =
          scatter(random, 1 + random.nextInt(70), 1 + random.nextInt(70), rule.states())
              .translated(far, far.negate());
      Board board = new Board(rule, Topology.INFINITE, far.abs(), cells);
      follow(shared(seed).using(algorithm).cappedAt(1), board, random, 24, seed);
    }
  }

  @Test
  void stripsAgreeWithTheReference() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule = RandomRules.any(random);
      Topology field = RandomRules.strip(random, 1 + random.nextInt(34));
      Pattern cells = scatter(random, 40, 40, rule.states()).croppedTo(field);
      follow(
          shared(seed), new Board(rule, field, BigInteger.valueOf(seed), cells), random, 9, seed);
    }
  }

  /**
   * Runs, interrupts and paints a board beside the reference, for up to so many steps at a time.
   */
  public static void follow(
      UniverseFactory universes, Board start, Random random, int most, int seed) {
    InteractiveUniverse universe = universes.open(start);
    TickingBudget budget = new TickingBudget(seed, 3);
    Board expected = start;
    for (int leg = 0; leg < 4; leg++) {
      int generations = random.nextInt(3) == 0 ? 1 : 1 + random.nextInt(most);
      Pattern before = counted(expected);
      expected = Reference.advance(expected, generations);
      budget.finish(universe, generations);
      String where = "seed %d, leg %d, %s".formatted(seed, leg, start);
      assertSame(universe, expected, random, where);
      if (generations == 1) {
        Pattern after = counted(expected);
        assertThat(universe.turnover())
            .as(where)
            .isEqualTo(
                new BirthsAndDeaths(
                    after.minus(before).population(), before.minus(after).population()));
      }
      if (random.nextBoolean()) {
        expected = paintBoth(universe, expected, random);
        assertThat(universe.turnover()).as(where).isNull();
      }
    }
  }

  private static Pattern counted(Board board) {
    return board.cells().mapped(state -> board.rule().isCounted(state) ? 1 : 0);
  }

  private static Board paintBoth(InteractiveUniverse universe, Board board, Random random) {
    Box near = board.cells().isEmpty() ? Box.of(0, 0, 1, 1) : board.cells().bounds();
    Pattern shape = scatter(random, 40, 9, 2).translated(near.x(), near.y());
    int state = random.nextInt(board.rule().states());
    universe.paint(shape, state);
    return board.withCells(board.cells().painted(shape, state).croppedTo(board.topology()));
  }

  private static void assertSame(
      InteractiveUniverse universe, Board expected, Random random, String where) {
    assertThat(universe.snapshot()).as(where).isEqualTo(expected);
    assertThat(universe.population()).as(where).isEqualTo(counted(expected).population());
    Box bounds = counted(expected).bounds();
    assertThat(universe.bounds()).as(where).isEqualTo(bounds);
    if (bounds != null) {
      BigInteger x = bounds.x().add(BigInteger.valueOf(random.nextInt(40) - 20));
      BigInteger y = bounds.y().add(BigInteger.valueOf(random.nextInt(40) - 20));
      Raster drawn = new Raster(x, y, 0, 50, 45);
      Raster wanted = new Raster(x, y, 0, 50, 45);
      universe.draw(drawn);
      expected.cells().draw(wanted);
      assertThat(drawn.samples()).as(where).isEqualTo(wanted.samples());
    }
  }
}
