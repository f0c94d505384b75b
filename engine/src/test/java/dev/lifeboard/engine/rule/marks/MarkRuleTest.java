package dev.lifeboard.engine.rule.marks;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkRuleTest {
  private static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());

  private static Board board(String rule, String cells) {
    return PatternReader.read("x = 0, y = 0, rule = " + rule + "\n" + cells + "!").board();
  }

  private static Universe after(Board board, int generations) {
    Universe universe = UNIVERSES.open(board);
    universe.advance(BigInteger.valueOf(generations));
    return universe;
  }

  @ParameterizedTest
  @CsvSource({
    "LifeHistory, B3/S23History, 7",
    "b36/s23 super, B36/S23Super, 26",
    "tlifeInvestigator, B3/S2-i34qInvestigator, 21",
    "B2/S34HHistory, B2/S34HHistory, 7",
    "B/S01234VHistory, B/S01234VHistory, 7"
  })
  void anyTwoStateRuleTakesMarks(String typed, String shown, int states) {
    Rule rule = RuleParser.parse(typed);
    assertThat(rule).hasToString(shown).isEqualTo(RuleParser.parse(rule.spellingInFiles()));
    assertThat(rule.styles()).hasSize(states);
  }

  /** The middle cell of each block, one generation on, as Golly 5.1 has it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LifeHistory      | 3A$.D  | 3
          LifeHistory      | 3A$.B  | 1
          LifeHistory      | 3A$.F  | 6
          LifeHistory      | A$.A   | 2
          LifeHistory      | A$.C   | 4
          LifeHistory      | A$.E   | 4
          LifeHistory      | 2A$.E  | 5
          LifeHistory      | 2AF$.C | 4
          LifeHistory      | 3A$F   | 1
          LifeSuper        | 3I     | 9
          LifeSuper        | 2IK    | 1
          LifeSuper        | 3O     | 15
          LifeSuper        | 2OC    | 15
          LifeSuper        | 2IC    | 1
          LifeSuper        | 2IG    | 9
          LifeSuper        | 2OG    | 13
          LifeSuper        | 2OQ    | 13
          LifeSuper        | 2OA    | 1
          LifeSuper        | 3G     | 13
          LifeSuper        | 3A$.H  | 7
          LifeSuper        | A$.I   | 10
          LifeSuper        | A$.O   | 0
          LifeSuper        | F$.H   | 0
          LifeSuper        | F$.P   | 0
          LifeSuper        | A$.P   | 14
          LifeSuper        | N$.P   | 14
          LifeSuper        | V$.R   | 22
          LifeSuper        | R$.T   | 18
          LifeSuper        | T$.V   | 20
          LifeSuper        | R$.X   | 18
          LifeSuper        | $.N    | 0
          LifeSuper        | 3O$.J  | 15
          LifeInvestigator | 2AC$.A | 0
          LifeInvestigator | 3D     | 1
          LifeInvestigator | H      | 1
          LifeInvestigator | N$.A   | 0
          LifeInvestigator | 3O     | 0
          LifeInvestigator | 2OA    | 1
          LifeInvestigator | 3Q     | 1
          LifeInvestigator | 2Q$.A  | 0
          LifeInvestigator | 2R$.A  | 1
          LifeInvestigator | 3R     | 0
          LifeInvestigator | $.F    | 7
          LifeInvestigator | $.T    | 19
          LifeInvestigator | $.M    | 12
          """)
  void eachStateDoesWhatItDoesInGolly(String rule, String block, int next) {
    assertThat(after(board(rule, block), 1).snapshot().cells().stateAt(1, 1)).isEqualTo(next);
  }

  @Test
  void marksThatDoNotActChangeNoLiveCell() {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule =
          RuleParser.parse(RandomRules.lifeLike(random) + (seed % 2 == 0 ? "History" : "Super"));
      Pattern cells =
          BackendContract.scatter(random, 20, 20, rule.states())
              .mapped(state -> rule.acts(state) ? 0 : state);
      Board marked =
          Board.of(rule, seed % 4 < 2 ? Topology.INFINITE : Topology.torus(20, 20), cells);
      assertThat(after(marked, 9).snapshot().withoutMarks())
          .isEqualTo(after(marked.withoutMarks(), 9).snapshot());
    }
  }

  @Test
  void populationAndBoundsAreTheLiveCellsAndStatesAreAllCounted() {
    Universe glider = after(board("LifeHistory", ".A$2.A$3A"), 40);
    assertThat(glider.population()).isEqualTo(5);
    assertThat(glider.bounds()).isEqualTo(Box.of(10, 10, 3, 3));
    List<BigInteger> counts = glider.snapshot().cells().stateCounts();
    assertThat(counts.get(1)).isEqualTo(5);
    assertThat(counts.get(2).add(counts.get(1))).isEqualTo(glider.snapshot().cells().population());
  }

  @Test
  void aChangeOfRuleKeepsTheMarksThatBothRulesHave() {
    PatternFile file = PatternFile.of(board("LifeSuper", "ABCFIJ"));
    assertThat(file.under(RuleParser.parse("LifeHistory")).board())
        .isEqualTo(board("LifeHistory", "ABCFA"));
    assertThat(file.under(RuleParser.parse("LifeInvestigator")).board())
        .isEqualTo(board("LifeInvestigator", "A.A.A"));
    assertThat(file.under(RuleParser.parse("Life")).board()).isEqualTo(board("Life", "A.A.A"));
  }

  @Test
  void analysesLookThroughMarksUnlessTheyAct() {
    Analyser analyser = new Analyser(UNIVERSES);
    Board framed = board("LifeHistory", "9F4$3.BDB$3.CAE");
    assertThat(analyser.identify(framed, RunLimit.USUAL, time -> {}).apgcode()).isEqualTo("xp2_7");
    assertThat(analyser.census(framed).tallies()).hasSize(1);
    assertThatRefusal(() -> analyser.census(board("LifeHistory", "2AF$2A"))).contains("marks.act");
  }

  @Test
  void aMarkThatTheRuleLacksIsRefusedButStoredBoardsStillOpen() {
    String text = "x = 2, y = 1, rule = LifeHistory\nIJ!";
    assertThatThrownBy(() -> PatternReader.read(text)).isInstanceOf(InputException.class);
    PatternFile stored = PatternReader.read(text, ReadOptions.DEFAULT.withLenient(true));
    assertThat(stored.board()).isEqualTo(board("LifeHistory", "A"));
    assertThat(stored.warnings()).hasSize(1);
  }
}
