package dev.lifeboard.engine.analysis;

import static dev.lifeboard.engine.analysis.Boards.UNIVERSES;
import static dev.lifeboard.engine.analysis.Boards.life;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.life.LifeRule;
import org.junit.jupiter.api.Test;

class AshFinderTest {
  private final AshFinder finder = new AshFinder(UNIVERSES, LifeRule.LIFE);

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
