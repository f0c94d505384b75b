package dev.lifeboard.engine.analysis;

import static dev.lifeboard.engine.analysis.Boards.ANALYST;
import static dev.lifeboard.engine.analysis.Boards.GLIDER;
import static dev.lifeboard.engine.analysis.Boards.RUNNER;
import static dev.lifeboard.engine.analysis.Boards.counts;
import static dev.lifeboard.engine.analysis.Boards.identify;
import static dev.lifeboard.engine.analysis.Boards.life;
import static dev.lifeboard.engine.analysis.Boards.oriented;
import static dev.lifeboard.engine.analysis.Boards.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.Reference;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Codes are from apgsearch's table of common objects, and lifespans from the Life Lexicon. */
class IdentifyTest {
  @ParameterizedTest
  @CsvSource({
    "xs4_33, B3/S23",
    "xs14_g88m952z121, B3/S23",
    "xs19_69icw8ozxdd11, B3/S23",
    "xp2_318c, B3/S23",
    "xp2_31a08zy0123cko, B3/S23",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401, B3/S23",
    "xp5_idiidiz01w1, B3/S23",
    "xp15_4r4z4r4, B3/S23",
    "xp30_w33z8kqrqk8zzzx33, B3/S23",
    "xp46_330279cx1aad3zx4e93x855bcy8cc, B3/S23",
    "xq4_153, B3/S23",
    "xq4_27deee6, B3/S23",
    "xq7_3nw17862z6952, B3/S23",
    "xp7_13090c8, B36/S23",
    "xq48_07z8ca7zy1e531, B36/S23",
    "xq4_153, B0123478/S01234678"
  })
  void theCodeIsCataloguesInAnyPositionOrientationAndPhase(String apgcode, String rule) {
    Board board = PatternReader.read(apgcode).board().withRule(RuleParser.parse(rule));
    Random random = new Random(apgcode.hashCode());
    for (int orientation = 0; orientation < 8; orientation++) {
      Board later = RUNNER.after(oriented(board, orientation), random.nextInt(100));
      BigInteger far = new BigInteger(random.nextInt(90), random);
      Identification found = identify(later.withCells(later.cells().translated(far, far.negate())));
      assertThat(found.apgcode()).isEqualTo(apgcode);
      assertThat(found.kind())
          .isEqualTo(
              switch (apgcode.charAt(1)) {
                case 's' -> Identification.Kind.STILL_LIFE;
                case 'p' -> Identification.Kind.OSCILLATOR;
                default -> Identification.Kind.SPACESHIP;
              });
    }
  }

  @Test
  void aSpaceshipsDisplacementIsSigned() {
    assertThat(identify(life(GLIDER)).motion()).isEqualTo(new Motion(4, 1, 1));
    assertThat(identify(oriented(life(GLIDER), 1)).motion()).isEqualTo(new Motion(4, -1, 1));
    assertThat(identify(life("bo2bo$o$o3bo$4o")).motion()).isEqualTo(new Motion(4, -2, 0));
    assertThat(identify(under("B2/S", "bo$o$o$bo")).motion()).isEqualTo(new Motion(1, -1, 0));
  }

  @ParameterizedTest
  @CsvSource({"4,1,1,c/4", "4,0,-2,c/2", "7,2,0,2c/7", "1,1,0,c", "12,-2,4,'(2,1)c/6'"})
  void speedsAreInLowestTerms(int period, int dx, int dy, String speed) {
    assertThat(new Motion(period, dx, dy).speed()).isEqualTo(speed);
  }

  @Test
  void theRPentominoSettlesAt1103WithSixGliders() {
    Identification found = identify(life("b2o$2o$bo"));
    assertThat(found.summary(BigInteger.ZERO))
        .isEqualTo(
            Message.of(
                "identify.settles.escaping",
                BigInteger.valueOf(1103),
                Message.of("identify.gliders", 6)));
    assertThat(counts(found.remains()))
        .isEqualTo(
            Map.of(
                "xs4_33",
                8,
                "xq4_153",
                6,
                "xs6_696",
                4,
                "xp2_7",
                4,
                "xs5_253",
                1,
                "xs7_2596",
                1,
                "xs6_356",
                1));
  }

  @Test
  void generationsAreCountedAsTheBoardCountsThem() {
    Identification found = identify(RUNNER.after(life("6bo$2o$bo3b3o"), 17));
    assertThat(found.kind()).isEqualTo(Kind.DIES);
    assertThat(found.generation()).isEqualTo(130);
    assertThat(identify(life("o")).generation()).isEqualTo(1);
    assertThat(identify(life("b")).summary(BigInteger.ZERO).key()).isEqualTo("identify.empty");
  }

  @Test
  void aGliderBoundForADistantBlockHasNotSettled() {
    Board board = life(GLIDER);
    Pattern block = life("2o$2o").cells();
    Identification hit =
        identify(board.withCells(board.cells().overlaid(block.translated(300, 300))));
    assertThat(hit.generation()).isGreaterThan(BigInteger.valueOf(1100));
    Identification miss =
        identify(board.withCells(board.cells().overlaid(block.translated(300, 250))));
    assertThat(miss.generation()).isZero();
    assertThat(miss.escaping()).isOne();
  }

  @Test
  void oscillatorsSideBySideHaveTheirCommonPeriod() {
    Pattern cells = Pattern.EMPTY;
    for (String code :
        List.of("xp46_330279cx1aad3zx4e93x855bcy8cc", "xp15_4r4z4r4", "xp14_j9d0d9j")) {
      cells = cells.translated(0, 50).overlaid(PatternReader.read(code).board().cells());
    }
    Identification found = identify(Board.of(LifeRule.LIFE, Topology.INFINITE, cells));
    assertThat(found.kind()).isEqualTo(Kind.OSCILLATOR);
    assertThat(found.motion()).isEqualTo(new Motion(4830, 0, 0));
  }

  @Test
  void growthIsNotSettledWithinWhatWasTried() {
    Board growing = life("3obo$o$3b2o$b2obo$obobo");
    assertThat(ANALYST.identify(growing, RunLimit.upTo(500), done -> {}).summary(BigInteger.ZERO))
        .isEqualTo(Message.of("identify.unknown", BigInteger.valueOf(500)));
    Identification explosion =
        ANALYST.identify(under("B2/S", "2o$obo"), new RunLimit(100_000, 1e6), done -> {});
    assertThat(explosion.kind()).isEqualTo(Kind.UNKNOWN);
    assertThat(explosion.generation()).isLessThan(BigInteger.valueOf(1000));
  }

  @ParameterizedTest
  @ValueSource(strings = {"T9,7", "T12+3,10", "T10,12+5", "K11*,9", "K9,12*"})
  void aGliderOnJoinedEdgesIsAGliderWhereverItIs(String grid) {
    Board board = under("B3/S23:" + grid, "2$2bo$3bo$b3o");
    for (int generation = 0; generation < 120; generation++) {
      Identification found = identify(board);
      assertThat(found.apgcode()).as("generation %d", generation).isEqualTo("xq4_153");
      assertThat(found.kind()).isEqualTo(Kind.SPACESHIP);
      board = RUNNER.after(board, 1);
    }
  }

  @Test
  void aGliderBetweenWallsIsToldByWhatItBecomes() {
    Identification found = identify(under("B3/S23:P5,5", "bo$2bo$3o"));
    assertThat(found.kind()).isEqualTo(Kind.SETTLES);
    assertThat(found.remains()).map(tally -> tally.example().apgcode()).containsExactly("xs4_33");
  }

  @Test
  void whatLeansOnTheEdgesHasNoCode() {
    Identification stripes = identify(under("B3/S23:T6,4", "6o2$6o"));
    assertThat(stripes.kind()).isEqualTo(Kind.STILL_LIFE);
    assertThat(stripes.apgcode()).isNull();
    assertThat(identify(under("B3/S23:P9,9", "3o")).kind()).isEqualTo(Kind.DIES);
    assertThat(identify(under("B0/S:T4,4", "b")).motion()).isEqualTo(new Motion(2, 0, 0));
  }

  @Test
  void finiteFieldsSettleWhenTheReferenceFirstRepeats() {
    for (int seed = 0; seed < 40; seed++) {
      Topology field = seed % 2 == 0 ? Topology.torus(7, 6) : Topology.wall(9, 8);
      Board board =
          Board.of(LifeRule.LIFE, field, Soup.of(field.width(), field.height(), seed, 40));
      List<Pattern> seen = new ArrayList<>();
      Board now = board;
      for (; !seen.contains(now.cells()); now = Reference.advance(now, 1)) {
        seen.add(now.cells());
      }
      int settled = seen.indexOf(now.cells());
      Identification found = identify(board);
      assertThat(found.generation()).as("seed %d", seed).isEqualTo(settled);
      assertThat(found.kind()).isEqualTo(now.cells().isEmpty() ? Kind.DIES : Kind.SETTLES);
      if (found.kind() == Kind.SETTLES) {
        assertThat(found.motion()).isEqualTo(new Motion(seen.size() - settled, 0, 0));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B36/S125", "B3678/S34678", "B3/S2-i34q", "23/3/3", "B017/S1"})
  void aSoupsFateDependsOnNeitherOrientationNorPhase(String rule) {
    for (int seed = 0; seed < 12; seed++) {
      Board soup = Board.of(RuleParser.parse(rule), Topology.INFINITE, Soup.of(6, 6, seed, 45));
      RunLimit effort = new RunLimit(3000, 300_000);
      Identification found = ANALYST.identify(soup, effort, done -> {});
      int phase = found.kind() == Kind.UNKNOWN ? 0 : found.generation().intValue() / 2;
      Identification other =
          ANALYST.identify(RUNNER.after(oriented(soup, 1 + seed % 7), phase), effort, done -> {});
      assertThat(other.kind()).as("seed %d", seed).isEqualTo(found.kind());
      assertThat(other.generation()).isEqualTo(found.generation());
      assertThat(counts(other.remains())).isEqualTo(counts(found.remains()));
    }
  }
}
