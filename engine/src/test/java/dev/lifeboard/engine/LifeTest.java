package dev.lifeboard.engine;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LifeTest {
  private static final String GLIDER = "bo$2bo$3o!";

  /** Five rows of seven, with a cell in each corner. */
  private static int[][] corners() {
    int[][] cells = new int[5][7];
    cells[0][0] = cells[0][6] = cells[4][0] = cells[4][6] = 1;
    return cells;
  }

  @Test
  void aGliderMovesOneCellInFourGenerations() {
    Universe life = Life.open(GLIDER);
    life.advance(4);
    assertThat(life.bounds()).isEqualTo(Box.of(1, 1, 3, 3));
    assertThat(Life.cells(life)).isDeepEqualTo(new int[][] {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}});
    assertThat(Life.open(Life.write(life, "rle")).snapshot()).isEqualTo(life.snapshot());
    assertThat(Life.write(life, "txt")).isEqualTo(Life.write(life, "board"));
    assertThat(Life.identify(life))
        .isEqualTo(
            new Life.Identity(
                "spaceship",
                4,
                1,
                1,
                BigInteger.valueOf(4),
                "xq4_153",
                "Spaceship with period 4, moving at c/4 diagonally (down and right)."));
  }

  @Test
  void anArrayComesBackWholeUnderAnyEdgesThatHoldIt() {
    for (String edges : List.of("", "torus", "T7,5", "klein", "infinite")) {
      assertThat(Life.cells(Life.open(corners(), "", edges))).as(edges).isDeepEqualTo(corners());
    }
    assertThat(Life.open(corners()).topology()).isEqualTo(Topology.wall(7, 5));
    assertThat(Life.open(corners(), "", "infinite").bounds()).isEqualTo(Box.of(0, 0, 7, 5));
    assertThat(Life.cells(Life.open(corners(), "HighLife:T9,9", ""))[2][1]).isOne();
    int[][] ageing = {{0, 1, 2}};
    assertThat(Life.cells(Life.open(ageing, "/2/3", ""))).isDeepEqualTo(ageing);
  }

  @Test
  void aUniversePrintsItsStatus() {
    assertThat(Life.open(GLIDER, "", "T9,9"))
        .hasToString("B3/S23:T9,9, generation 0, population 5, 3 by 3 at (0, 0)");
  }

  @Test
  void trianglesRunAlikeOnAnyFieldWithRoom() {
    String cells = "x = 6, y = 2, rule = R1,C2,S2-3,B3,NL\n2o2b2o$b2obo!";
    Universe plane = Life.open(cells);
    plane.advance(1);
    for (String edges : new String[] {"P20,20", "P22,20", "P10,8", "P10,6", "wall"}) {
      Universe field = Life.open(cells, "", edges);
      field.advance(1);
      Universe back = Life.open(Life.write(field, "rle"), "", "infinite");
      assertThat(Life.cells(back)).as(edges).isDeepEqualTo(Life.cells(plane));
    }
  }

  @Test
  void nothingIsLostInSilence() {
    assertThatRefusal(() -> Life.open(corners(), "", "T5,7"))
        .isEqualTo("java.smallField [5, 7, 7, 5]");
    assertThatRefusal(() -> Life.open(new int[][] {{0, 1}, {1}})).startsWith("java.ragged");
    assertThatRefusal(() -> Life.open(new int[0][0])).startsWith("java.noCells");
    assertThatRefusal(() -> Life.open(new int[][] {{0, 2}})).startsWith("format.table.state");
    assertThatRefusal(() -> Life.open(GLIDER, "", "P2,2")).startsWith("format.edges.small");
    assertThatRefusal(() -> Life.open("x = 3, y = 1, rule = Life:P2,2\n3o!"))
        .startsWith("java.dropped");
    assertThatRefusal(() -> Life.open(GLIDER).advance(-1)).startsWith("java.backwards");
    assertThatRefusal(() -> Life.write(Life.open(corners()), "life106")).startsWith("java.changes");
    assertThatRefusal(() -> Life.write(Life.open(GLIDER), "npy")).startsWith("java.format");
  }

  @Test
  void aSoupsDensityIsAChance() {
    assertThat(Life.soup(50, 40, 0.375, 7).snapshot().cells()).isEqualTo(Soup.of(50, 40, 7, 37.5));
    assertThatRefusal(() -> Life.soup(50, 40, 37.5, 7)).isEqualTo("java.density [37.5]");
    assertThatRefusal(() -> Life.soup(0, 40, 0.5, 7)).startsWith("topology.size");
  }

  /** LifeWiki gives the R-pentomino's lifespan and census. */
  @Test
  void analysesTheRPentomino() {
    Universe life = Life.open("b2o$2o$bo!");
    assertThat(Life.identify(life).generation()).isEqualTo(1103);
    life.advance(1103);
    assertThat(Life.census(life).entrySet())
        .startsWith(entry("xs4_33", 8L), entry("xq4_153", 6L))
        .contains(entry("xp2_7", 4L), entry("xs6_696", 4L));
  }

  @Test
  void anExceptionSpeaksEnglish() {
    assertThatThrownBy(() -> Life.open("100\n0x1\n110"))
        .hasMessage(
            "Line 2, column 2: “x” is not a cell: use 0 for a dead cell and 1 for a live one.");
    assertThatThrownBy(() -> Grid.of("1 2", "1")).hasMessage("Row 1 of the grid must be 2 digits.");
    assertThat(Grid.of("3 5", "2 5")).isEqualTo(Grid.of("35", "25"));
  }

  @Test
  void threadsGetTheSameBoardsAsOneDoes() {
    assertThat(IntStream.range(0, 40).parallel().mapToObj(LifeTest::soupAfterAWhile).toList())
        .isEqualTo(IntStream.range(0, 40).mapToObj(LifeTest::soupAfterAWhile).toList());
  }

  private static String soupAfterAWhile(int seed) {
    Universe life = Life.soup(40, 40, 0.4, seed, "B3/S23" + (4 + seed % 5), "");
    life.advance(20);
    return Life.write(life, "rle");
  }
}
