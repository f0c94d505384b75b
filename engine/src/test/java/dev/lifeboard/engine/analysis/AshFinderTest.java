package dev.lifeboard.engine.analysis;

import static dev.lifeboard.engine.analysis.Boards.UNIVERSES;
import static dev.lifeboard.engine.analysis.Boards.life;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AshFinderTest {
  private final AshFinder finder = new AshFinder(UNIVERSES, LifeRule.LIFE);

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "23/3/3", "B2/S34H", "R2,C2,S7-10,B8-9,NM"})
  void earlierSoupsLeaveNoTraceInTheKernels(String spelling) {
    Rule rule = RuleParser.parse(spelling);
    AshFinder used = new AshFinder(UNIVERSES, rule);
    for (int seed = 0; seed < 6; seed++) {
      Board soup = Board.of(rule, Topology.INFINITE, Soup.of(12, 12, seed, 50));
      assertThat(Boards.counts(used.ashOf(soup).tallies()))
          .isEqualTo(Boards.counts(new AshFinder(UNIVERSES, rule).ashOf(soup).tallies()));
    }
  }

  /** The Lexicon: the first glider of the R-pentomino is made in generation 69. */
  @Test
  void anObjectAppearsWhenItIsFirstThereForGood() {
    Board start = life("b2o$2o$bo");
    AshFinder.Appearance glider = finder.appearance(start, "xq4_153");
    assertThat(glider.generation()).isEqualTo(69);
    Board then = Boards.RUNNER.after(start, 69);
    Board alone = then.withCells(then.cells().cropped(glider.box()));
    assertThat(Boards.identify(alone).apgcode()).isEqualTo("xq4_153");
  }

  @Test
  void whatWasAlwaysThereAppearsAtOnceAndWhatIsAbsentNever() {
    assertThat(finder.appearance(life("2o$2o"), "xs4_33").generation()).isZero();
    assertThat(finder.appearance(life("2o$o"), "xs4_33").generation()).isOne();
    assertThat(finder.appearance(life("2o$2o"), "xp2_7")).isNull();
  }
}
