package dev.lifeboard.engine.format;

import static dev.lifeboard.engine.format.Samples.glider;
import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WritingTest {
  private static final List<String> RULES =
      List.of("B3/S23", "B3/S23", "B2-a/S12", "B2/S34H", "B0/S8", "345/2/4", "/2/256", "W22");

  @Test
  void writesEachFormatAsOtherProgramsExpectIt() {
    Board board = new Board(LifeRule.LIFE, Topology.wall(4, 3), BigInteger.TEN, glider(-1, -1));
    PatternFile file = new PatternFile(board, "Glider", "Guy", List.of("Small"), List.of());
    assertThat(Format.RLE.write(file))
        .isEqualTo(
            """
            #CXRLE Pos=-1,-1 Gen=10
            #N Glider
            #O Guy
            #C Small
            x = 3, y = 3, rule = B3/S23:P4,3
            bo$2bo$3o!
            """);
    assertThat(Format.PLAINTEXT.write(file))
        .isEqualTo(
            "!Name: Glider\n!Author: Guy\n!Small\n!Rule: B3/S23:P4,3\n!Position: -1,-1\n.O.\n..O\nOOO\n");
    assertThat(Format.LIFE_106.write(file)).isEqualTo("#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n");
    assertThat(Format.BOARD.write(file)).isEqualTo("0010\n0001\n0111\n");
    assertThat(Format.MACROCELL.write(PatternFile.of(board.withCells(glider(0, 1)))))
        .endsWith("#R B3/S23:P4,3\n#G 10\n.*$..*$***$\n4 1 0 0 0\n5 0 0 0 2\n");
  }

  /** Whatever does not come back is named as lost, and nothing else is. */
  @Test
  void aRoundTripLosesExactlyWhatTheFormatWarnsOf() {
    Random random = new Random(3);
    for (int round = 0; round < 300; round++) {
      Board board = randomBoard(random);
      PatternFile file =
          new PatternFile(
              board,
              "Ñu",
              "",
              List.of("", " x = 1, y = 1", "Rule: B2/S", "Position: 4,4"),
              List.of());
      for (Format format : Format.written()) {
        if (format == Format.CSV || format == Format.NPY) {
          continue; // See StateTableTest.
        }
        PatternFile read = PatternReader.read(format.write(file));
        Board back = read.board();
        List<String> lost =
            Stream.concat(format.changes(board).stream(), format.losses(file).stream())
                .map(Message::key)
                .toList();
        Pattern cells =
            lost.contains("format.changes.states") ? board.cells().inState(1) : board.cells();
        assertThat(read.warnings()).isEmpty();
        assertThat(atOrigin(back.cells())).isEqualTo(atOrigin(cells));
        assertThat(back.cells().equals(cells) || lost.contains("format.loses.position")).isTrue();
        assertThat(back.rule().equals(board.rule()))
            .isNotEqualTo(lost.contains("format.changes.rule"));
        assertThat(back.topology().equals(board.topology()))
            .isNotEqualTo(lost.contains("format.changes.grid"));
        assertThat(back.generation().equals(board.generation()))
            .isNotEqualTo(lost.contains("format.loses.generation"));
        assertThat(read.name().equals("Ñu") && read.comments().equals(file.comments()))
            .isNotEqualTo(lost.contains("format.loses.words"));
      }
    }
  }

  @Test
  void aPatternFromThePlaneIsWrittenAsABoardWithRoomAndStaysOnThePlane() {
    PatternFile blinker =
        PatternFile.of(Board.of(LifeRule.LIFE, Topology.INFINITE, Samples.cells(0, 0, "111")));
    assertThat(Format.BOARD.write(blinker).lines())
        .hasSize(22)
        .startsWith("#r B3/S23:T0,0")
        .contains("0".repeat(10) + "111" + "0".repeat(10));
  }

  @Test
  void macrocellIsNotChosenWhereGollyWouldRunItOtherwise() {
    Node tiled = Quadtree.root(glider(0, 0));
    while (tiled.level() < 15) {
      tiled = Node.branch(tiled, tiled, tiled, tiled);
    }
    Board board =
        Board.of(
            LifeRule.LIFE,
            Topology.INFINITE,
            Quadtree.pattern(tiled, BigInteger.ONE, BigInteger.ONE));
    assertThat(Format.compactFor(board.withRule(RuleParser.parse("B0/S8"))))
        .isEqualTo(Format.MACROCELL);
    for (String rule : List.of("B0/S2", "MAPAQAAAA")) {
      Board under = board.withRule(RuleParser.parse(rule));
      assertThat(Format.MACROCELL.changes(under)).hasSize(1);
      assertThat(Format.compactFor(under)).isEqualTo(Format.RLE);
    }
  }

  @Test
  void warnsThatGollyRunsB0DifferentlyOnAFiniteField() {
    Board board = Board.of(RuleParser.parse("B0/S8"), Topology.torus(9, 9), glider(0, 0));
    assertThat(Format.RLE.losses(PatternFile.of(board)))
        .containsExactly(Message.of("format.loses.b0"));
    assertThat(Format.RLE.losses(PatternFile.of(board.withTopology(Topology.INFINITE)))).isEmpty();
  }

  @Test
  void wordsCannotBecomeCellsOrARule() {
    Board board = Board.of(LifeRule.LIFE, Topology.INFINITE, glider(0, 0));
    String sly = "a\nx = 1, y = 1, rule = B2/S\r9o!\nOOO " + "long ".repeat(9000);
    PatternFile file = new PatternFile(board, sly, sly, List.of(sly), List.of());
    for (Format format : List.of(Format.RLE, Format.MACROCELL, Format.PLAINTEXT, Format.LIFE_106)) {
      assertThat(PatternReader.read(format.write(file)).board()).isEqualTo(board);
      assertThat(format.write(file).lines()).allMatch(line -> line.length() < 5000);
    }
  }

  @Test
  void compactUsesMacrocellOnlyWhereRleWouldBeTooLarge() {
    Board soup = Board.of(LifeRule.LIFE, Topology.INFINITE, Soup.of(2048, 2048, 1, 35));
    assertThat(Format.compactFor(soup)).isEqualTo(Format.RLE);
    Pattern apart =
        glider(0, 0).overlaid(glider(0, 0).translated(BigInteger.TWO.pow(70), BigInteger.ONE));
    Node tiled = Quadtree.root(glider(0, 0));
    while (tiled.level() < 22) {
      tiled = Node.branch(tiled, tiled, tiled, tiled);
    }
    for (Pattern huge : List.of(apart, Quadtree.pattern(tiled, BigInteger.ONE, BigInteger.TEN))) {
      PatternFile file = PatternFile.of(soup.withCells(huge));
      String text = Format.compactFor(file.board()).write(file);
      assertThat(text).startsWith("[M2]").hasSizeLessThan(10_000);
      assertThat(PatternReader.read(text).board()).isEqualTo(file.board());
      for (Format format : List.of(Format.RLE, Format.PLAINTEXT, Format.LIFE_106, Format.BOARD)) {
        assertThatRefusal(() -> format.write(file)).startsWith("format.tooLargeToWrite");
      }
    }
  }

  private static Board randomBoard(Random random) {
    Rule rule = RuleParser.parse(RULES.get(random.nextInt(RULES.size())));
    Topology field = random.nextBoolean() ? Topology.INFINITE : RandomRules.finiteTopology(random);
    PatternBuilder builder = new PatternBuilder();
    int reach = 1 + random.nextInt(70);
    for (int runs = random.nextInt(60); runs > 0; runs--) {
      // Each run has a row of its own, so no cell is given two states.
      int state = 1 + random.nextInt(rule.states() - 1);
      builder.run(random.nextInt(2 * reach) - reach, runs - reach, random.nextInt(40), state);
    }
    Pattern cells = field.isFinite() ? builder.build().cropped(Box.of(field)) : builder.build();
    return new Board(rule, field, BigInteger.valueOf(random.nextInt(3)).pow(70), cells);
  }

  private static Pattern atOrigin(Pattern cells) {
    Box box = cells.bounds();
    return box == null ? cells : cells.translated(box.x().negate(), box.y().negate());
  }
}
