package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.rule.range.RandomRangeRules;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.Reference;
import dev.lifeboard.engine.universe.TickingBudget;
import dev.lifeboard.engine.universe.Universe;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares what the page's kernels and algorithms give with the plain reference, cell for cell. */
@Order(BrowserTest.LONG)
class KernelTest extends BrowserTest {
  private static final List<String> OTHER_FAMILIES =
      List.of(
          "LifeHistory",
          "B36/S23Super",
          "B3/S23Investigator",
          "WireWorld",
          "Langtons-Loops",
          "R5,C2,S33-57,B34-45",
          "R3,C4,S4-9,B5-7,NC");

  private Tab openWith(String kernel, String options) {
    // Drawing the cells would take longer than stepping them.
    Tab tab = open(desktop().setViewportSize(900, 400), "?kernel=" + kernel + options).ready();
    assertThat(tab.page().locator("html")).hasAttribute("data-kernel", kernel);
    return tab;
  }

  private static void load(Tab tab, Board board) {
    tab.load(Format.RLE.write(PatternFile.of(board)));
  }

  private static Board boardOf(Tab tab) {
    return PatternReader.read(tab.export("rle")).board();
  }

  private static Board advanceBoth(Tab tab, Board board, int generations) {
    tab.advance(generations);
    Board expected = Reference.advance(board, generations);
    assertThat(boardOf(tab)).as("%d generations from %s", generations, board).isEqualTo(expected);
    assertThat(tab.status("population")).isEqualTo(expected.cells().population().toString());
    return expected;
  }

  @ParameterizedTest
  @ValueSource(strings = {"simd", "portable"})
  void finiteFieldsAgree(String kernel) {
    Tab tab = openWith(kernel, "");
    Random random = new Random(kernel.length());
    for (int trial = 0; trial < 30; trial++) {
      Rule rule = RandomRules.any(random);
      Topology field = RandomRules.finiteTopology(random);
      Pattern cells = BackendContract.scatter(random, field.width(), field.height(), rule.states());
      load(tab, Board.of(rule, field, cells));
      advanceBoth(tab, Board.of(rule, field, cells), 1 + random.nextInt(6));
    }
  }

  @ParameterizedTest
  @CsvSource({"simd, tiles", "simd, hashlife", "portable, auto"})
  void theOtherFamiliesAgreeWithTheJvm(String kernel, String algorithm) {
    Tab tab = openWith(kernel, "&algorithm=" + algorithm);
    Random random = new Random(7);
    for (String name : OTHER_FAMILIES) {
      for (String grid : List.of("", algorithm.equals("tiles") ? ":K70*,50" : ":T0,50")) {
        RuleSpec spec = RuleSpec.parse(name + grid);
        Pattern cells = BackendContract.scatter(random, 60, 45, spec.rule().states());
        advanceWithTheJvm(tab, Board.of(spec.rule(), spec.topology(), cells), 9);
      }
    }
  }

  private static void advanceWithTheJvm(Tab tab, Board board, int generations) {
    load(tab, board);
    tab.advance(generations);
    Universe jvm = JvmUniverseFactory.create().open(board);
    jvm.advance(BigInteger.valueOf(generations));
    assertThat(boardOf(tab)).as("%s", board).isEqualTo(jvm.snapshot());
    assertThat(tab.status("population")).isEqualTo(jvm.population().toString());
  }

  @Test
  void everyNeighbourhoodOfARangeRuleAgrees() {
    Tab tab = openWith("simd", "");
    Random random = new Random(7);
    for (int trial = 0; trial < 17; trial++) {
      Rule rule = RandomRangeRules.of(trial, random, 3);
      Topology field =
          trial % 3 == 1
              ? RandomRules.strip(random, 20)
              : RandomRules.finiteTopology(random, 40, 20);
      Pattern cells = BackendContract.scatter(random, 40, 20, rule.states()).croppedTo(field);
      load(tab, Board.of(rule, field, cells));
      advanceBoth(tab, Board.of(rule, field, cells), 2);
    }
  }

  /** So little happens on these fields that they are stepped in patches. */
  @Test
  void quietFieldsAgreeWithTheJvm() {
    Tab tab = openWith("simd", "");
    Random random = new Random(6);
    for (int trial = 0; trial < 8; trial++) {
      Rule rule = RuleParser.parse(trial % 2 == 0 ? "B3/S23" : "/2/3");
      Topology field =
          RandomRules.finiteTopology(random, 1022 + random.nextInt(5), 510 + random.nextInt(5));
      Board board =
          Board.of(rule, field, BackendContract.atCornersAndSeams(random, field, rule.states()));
      advanceWithTheJvm(tab, board, 150);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "345/2/9"})
  void birthsAndDeathsAreCountedAcrossAWideField(String name) {
    Rule rule = RuleParser.parse(name);
    Pattern cells = BackendContract.scatter(new Random(5), 300, 5, rule.states());
    Board board = Board.of(rule, Topology.torus(300, 5), cells);
    Tab tab = openWith("simd", "");
    load(tab, board);
    Pattern after = advanceBoth(tab, board, 1).cells();
    tab.shows(
        "turnover", after.minus(cells).population() + " / " + cells.minus(after).population());
  }

  @ParameterizedTest
  @CsvSource({"simd, tiles", "simd, hashlife", "portable, tiles", "portable, hashlife"})
  void theInfinitePlaneAgrees(String kernel, String algorithm) {
    Tab tab = openWith(kernel, "&memory=1&algorithm=" + algorithm);
    Random random = new Random((kernel + algorithm).hashCode());
    for (int trial = 0; trial < 8; trial++) {
      Rule rule = RandomRules.any(random);
      BigInteger far = BigInteger.valueOf(random.nextInt()).shiftLeft(random.nextInt(60));
      Pattern cells = BackendContract.scatter(random, 60, 45, rule.states());
      Board board = new Board(rule, Topology.INFINITE, far.abs(), cells.translated(far, far));
      load(tab, board);
      advanceBoth(tab, advanceBoth(tab, board, 1 + random.nextInt(30)), 1 + random.nextInt(3));
    }
  }

  @Test
  void editsAndSwitchesBetweenStepsChangeNothingElse() {
    Tab tab = openWith("simd", "");
    Random random = new Random(4);
    Board board = Board.of(LifeRule.LIFE, Topology.INFINITE, Soup.of(50, 50, 4, 35));
    load(tab, board);
    tab.unfold("More options", "Set a cell by coordinates");
    for (String algorithm : new String[] {"hashlife", "tiles", "hashlife", "auto"}) {
      tab.press("Settings");
      tab.control(AriaRole.COMBOBOX, "Algorithm").selectOption(algorithm);
      tab.page().keyboard().press("Escape");
      board = advanceBoth(tab, board, 1 + random.nextInt(20));
      int x = random.nextInt(20) - 10;
      int y = random.nextInt(20) - 10;
      tab.field("Column").fill(Integer.toString(x));
      tab.field("Row").fill(Integer.toString(y));
      tab.press("Set alive");
      board = board.withCells(board.cells().overlaid(new PatternBuilder().set(x, y, 1).build()));
      board = advanceBoth(tab, board, 1 + random.nextInt(20));
    }
  }

  /** A megabyte holds 20,000 nodes, and these runs make many times that. */
  @ParameterizedTest
  @CsvSource({"hashlife, 700", "auto, 30001"})
  void longRunsUnderATinyCapAgreeWithTheJvm(String algorithm, int generations) {
    Board board = Board.of(LifeRule.LIFE, Topology.INFINITE, Soup.of(200, 200, 5, 35));
    Tab tab = openWith("simd", "&memory=1&algorithm=" + algorithm);
    load(tab, board);
    tab.advance(generations);
    InteractiveUniverse jvm = JvmUniverseFactory.create().using(Algorithm.TILES).open(board);
    new TickingBudget(1, 100).finish(jvm, generations);
    assertThat(boardOf(tab)).isEqualTo(jvm.snapshot());
  }
}
