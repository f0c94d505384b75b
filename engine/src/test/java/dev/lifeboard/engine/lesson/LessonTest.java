package dev.lifeboard.engine.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonTest {
  private static final Box AREA = Box.of(0, 0, 6, 6);

  private final UniverseFactory universes = new UniverseFactory(new PortableBackend());
  private final BuildChecker checker = new BuildChecker(universes, new Analyser(universes));

  /** The lifespans and periods are the well-known ones. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      LONG_LIFE  | b2o$2o$bo!     | 5  | 1103 | true  | 1103
      LONG_LIFE  | b2o$2o$bo!     | 5  | 1104 | false | 1103
      LONG_LIFE  | b2o$2o$bo!     | 4  | 10   | false | 0
      LONG_LIFE  | bo$2bo$3o!     | 5  | 1    | false | 0
      LONG_LIFE  | 6bo$2o$bo3b3o! | 7  | 130  | true  | 130
      VANISH     | 6bo$2o$bo3b3o! | 0  | 130  | true  | 0
      VANISH     | 6bo$2o$bo3b3o! | 0  | 129  | false | 0
      VANISH     | !              | 0  | 10   | false | 0
      STILL_LIFE | 2o$o!          | 3  | 0    | false | 0
      STILL_LIFE | 2o$o!          | 4  | 0    | false | 0
      OSCILLATOR | bo$2bo$3o!     | 4  | 0    | false | 0
      OSCILLATOR | 3o!            | 4  | 0    | false | 0
      OSCILLATOR | 2bo4bo$2ob4ob2o$2bo4bo! | 15 | 0 | true | 0
      SHIP       | b2o$2o$bo!     | 0  | 500  | false | 0
      """)
  void judgesKnownPatterns(
      Goal.Kind kind, String rle, int number, int generations, boolean solved, int score) {
    Goal goal = new Goal(kind, number, number, generations, Box.of(8, 0, 9, 9), List.of(), 0);

    Verdict verdict = checker.check(goal, LessonFormat.readBoard("x = 0, y = 0\n" + rle), AREA);

    assertThat(verdict).extracting(Verdict::solved, Verdict::score).containsExactly(solved, score);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"B3/S23", "B36/S23:T6,6", "B2/S/3:K6*,6", "B03/S23:P6,6", "R2,C2,S5-9,B6-7"})
  void aPredictionIsWrongExactlyWhereItDiffersFromARun(String rule) {
    RuleSpec spec = RuleSpec.parse(rule);
    Box zone = Box.of(-3, -3, 6, 6);
    for (int seed = 0; seed < 20; seed++) {
      Board board = Board.of(spec.rule(), spec.topology(), Soup.of(6, 6, seed, 40));
      Universe run = universes.open(board);
      run.advance(BigInteger.ONE);
      Pattern next = run.snapshot().cells().cropped(zone).mapped(state -> state == 1 ? 1 : 0);
      Pattern guess = Soup.of(6, 6, 100 + seed, 40);

      PatternBuilder wrong = new PatternBuilder();
      Prediction.mistakes(board, zone, guess).forEach(cell -> wrong.set(cell.x(), cell.y(), 1));

      assertThat(Prediction.mistakes(board, zone, next)).isEmpty();
      assertThat(wrong.build())
          .isEqualTo(next.minus(guess).overlaid(guess.minus(next)).cropped(zone));
    }
  }

  @Test
  void progressComesBackWithTheWorkAndTheAttemptsUpToTheFirstSuccess() {
    LessonSession session = new LessonSession(lesson(Box.of(0, 0, 4, 4)));
    StepWork prediction = session.work();
    prediction.checkAnswer();
    List.of(0, 1, 2).forEach(row -> prediction.toggle(1, row));
    prediction.checkAnswer();
    prediction.checkAnswer();
    session.goTo(1);
    session.work().toggle(3, 3);
    session.work().toggle(5, 5);

    LessonSession again = new LessonSession(session.lesson());
    again.restore(session.write());

    assertThat(again.index()).isEqualTo(1);
    assertThat(again.works()).extracting(StepWork::attempts).containsExactly(2, 0);
    assertThat(again.works()).extracting(StepWork::isSolved).containsExactly(true, false);
    assertThat(again.works().get(0).marks()).isEqualTo(Pattern.filled(Box.of(1, 0, 1, 3)));
    assertThat(again.work().board()).isEqualTo(session.work().board());
    assertThat(again.work().board().cells().population())
        .as("less the cell outside the zone")
        .isEqualTo(4);

    LessonSession rewritten = new LessonSession(lesson(Box.of(0, 0, 3, 3)));
    rewritten.restore(session.write());
    assertThat(rewritten.work().isChanged()).isFalse();
    rewritten.restore(Map.of("step", 0, "steps", List.of("damaged")));
    assertThat(rewritten.solved()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"B3/S23:T9,8", "B2/S/3", "WireWorld", "LifeHistory", "R2,C2,S5-9,B6-7:P20,20"})
  void aBoardKeepsItsRuleAndItsPlace(String rule) {
    RuleSpec spec = RuleSpec.parse(rule);
    Pattern cells = Soup.of(4, 4, 1, 50).translated(1, -1).inState(spec.rule().states() - 1);
    Board board = Board.of(spec.rule(), spec.topology(), cells);

    assertThat(LessonFormat.readBoard(Rle.write(board))).isEqualTo(board);
    assertThat(LessonFormat.readBoard(Rle.write(board.withCells(Pattern.EMPTY))))
        .isEqualTo(board.withCells(Pattern.EMPTY));
  }

  private static Lesson lesson(Box zone) {
    return new Lesson(
        Words.NONE,
        List.of(
            step(Goal.Kind.PREDICT, zone, Set.of()),
            step(Goal.Kind.STILL_LIFE, zone, Set.of(Control.DRAW))));
  }

  private static Step step(Goal.Kind kind, Box zone, Set<Control> controls) {
    Board blinker = Board.of(LifeRule.LIFE, Topology.INFINITE, Pattern.filled(Box.of(0, 1, 3, 1)));
    Goal goal = new Goal(kind, 4, 0, 0, AREA, List.of(), 0);
    return new Step(
        Words.NONE, Words.of("Try"), Words.NONE, Words.NONE, blinker, AREA, zone, controls, goal);
  }
}
