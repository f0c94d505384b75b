package dev.lifeboard.engine.analysis;

import static dev.lifeboard.engine.analysis.Boards.ANALYST;
import static dev.lifeboard.engine.analysis.Boards.RUNNER;
import static dev.lifeboard.engine.analysis.Boards.counts;
import static dev.lifeboard.engine.analysis.Boards.identify;
import static dev.lifeboard.engine.analysis.Boards.life;
import static dev.lifeboard.engine.analysis.Boards.oriented;
import static dev.lifeboard.engine.analysis.Boards.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import java.math.BigInteger;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Periods, speeds and outputs are those that the Life Lexicon gives. */
@Order(1) // It is long, so it starts early.
class GrowthTest {
  private static final String GUN =
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo"
          + "$11bo3bo$12b2o";
  private static final String RAKE =
      "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3"
          + "b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o";
  private static final String PUFFER =
      "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o";
  private static final String STRETCHER =
      "7b3o$7bo$8bo$10b2o$11bo2$8b2o3bo$3o5b2o2bobo$o6bobo3bo$bo4b2o$3b4obo$4b2o";
  private static final String FILLER =
      "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o"
          + "5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2o"
          + "bo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$1"
          + "0b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b"
          + "2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo";
  private static final RunLimit BRIEF = RunLimit.upTo(1500);

  private static Identification briefly(Board board) {
    return ANALYST.identify(board, BRIEF, done -> {});
  }

  private static Board beside(Board board, String rle, int x, int y) {
    return board.withCells(board.cells().overlaid(life(rle).cells().translated(x, y)));
  }

  @Test
  void positionOrientationAndPhaseChangeNothing() {
    check(GUN, Kind.GUN, new Motion(30, 0, 0), Map.of("xq4_153", 1));
    check(RAKE, Kind.RAKE, new Motion(20, 10, 0), Map.of("xq4_153", 1));
    check(PUFFER, Kind.PUFFER, new Motion(8, -4, 0), Map.of("xp2_7", 1));
    check(STRETCHER, Kind.PUFFER, new Motion(4, -1, -1), Map.of());
    check(FILLER, Kind.QUADRATIC, new Motion(4, 0, 0), Map.of());
  }

  private static void check(String rle, Kind kind, Motion motion, Map<String, Integer> output) {
    Random random = new Random(rle.hashCode());
    for (int orientation = 0; orientation < 8; orientation += kind == Kind.QUADRATIC ? 7 : 1) {
      Board later = RUNNER.after(oriented(life(rle), orientation), random.nextInt(100));
      BigInteger far = new BigInteger(random.nextInt(90), random);
      Identification found = identify(later.withCells(later.cells().translated(far, far.negate())));
      int dx = (orientation & 1) == 0 ? motion.dx() : -motion.dx();
      int dy = (orientation & 2) == 0 ? motion.dy() : -motion.dy();
      assertThat(found.kind()).isEqualTo(kind);
      assertThat(found.motion())
          .isEqualTo(
              new Motion(motion.period(), orientation < 4 ? dx : dy, orientation < 4 ? dy : dx));
      assertThat(counts(found.output())).isEqualTo(output);
    }
  }

  @Test
  void eachStreamHasItsHeading() {
    Board guns = life(GUN);
    guns = guns.withCells(guns.cells().overlaid(oriented(guns, 3).cells().translated(-20, -20)));
    assertThat(identify(guns).output())
        .map(tally -> tally.example().motion())
        .containsExactlyInAnyOrder(new Motion(4, 1, 1), new Motion(4, -1, -1));
  }

  @Test
  void whatEscapedOrLiesBesideAGunIsNotItsOutput() {
    Board gun = beside(beside(life(GUN), "3o$o$bo", -20, -20), "2o$2o", 60, 0);
    assertThat(identify(gun).output())
        .map(tally -> tally.example().motion())
        .containsExactly(new Motion(4, 1, 1));
  }

  @Test
  void aSoupThatLaunchesASwitchEngineIsAPuffer() {
    Identification found = identify(life("3obo$o$3b2o$b2obo$obobo"));
    assertThat(found.motion()).isEqualTo(new Motion(288, -24, -24));
    assertThat(counts(found.output())).isEqualTo(Map.of("xs4_33", 8));
  }

  @Test
  void aGunWhoseStreamEndsAtADistantEaterIsNoGun() {
    String eater = "2o$obo$2bo$2b2o";
    Identification near = identify(beside(life(GUN), eater, 134, 120));
    assertThat(near.kind()).isEqualTo(Kind.SETTLES);
    assertThat(near.escaping()).isZero();
    assertThat(briefly(beside(life(GUN), eater, 5034, 5020)).kind()).isEqualTo(Kind.UNKNOWN);
    assertThat(briefly(beside(life(GUN), eater, 5034, 4020)).kind()).isEqualTo(Kind.GUN);
  }

  @Test
  void aPufferBoundForABlockIsNotNamedBeforeItGetsThere() {
    assertThat(briefly(beside(life(PUFFER), "2o$2o", -3000, 2)).kind()).isEqualTo(Kind.UNKNOWN);
  }

  @Test
  void mechanismsOfDifferentSortsGetNoName() {
    assertThat(briefly(beside(life(GUN), PUFFER, -100, -100)).kind()).isEqualTo(Kind.UNKNOWN);
  }

  @Test
  void likeEnginesThatPartAreCounted() {
    Board one = life(PUFFER);
    Identification found =
        identify(one.withCells(one.cells().overlaid(oriented(one, 1).cells().translated(60, 40))));
    assertThat(found.summary(BigInteger.ZERO).key()).isEqualTo("identify.puffers");
    assertThat(found.growth().engines()).isEqualTo(2);
    assertThat(counts(found.output())).isEqualTo(Map.of("xp2_7", 2));
  }

  @Test
  void marksAreSeenThroughUnlessOneMayAct() {
    Board gun = under("LifeHistory", GUN);
    assertThat(briefly(gun).kind()).isEqualTo(Kind.GUN);
    Pattern boundary = under("LifeHistory", "F").cells().translated(5034, 5020);
    assertThat(briefly(gun.withCells(gun.cells().overlaid(boundary))).kind())
        .isEqualTo(Kind.UNKNOWN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"T0,900", "P2000,2000"})
  void nothingGrowsForEverWithinEdges(String grid) {
    Board gun = under("B3/S23:" + grid, GUN);
    assertThat(ANALYST.identify(gun, RunLimit.upTo(400), done -> {}).kind())
        .isEqualTo(Kind.UNKNOWN);
  }
}
