package dev.lifeboard.engine.rule.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built-in tables against their definitions and against what is published about them. */
class BuiltInTablesTest {
  private static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());

  private static Pattern after(Board board, int generations) {
    Universe universe = UNIVERSES.open(board);
    universe.advance(BigInteger.valueOf(generations));
    return universe.snapshot().cells();
  }

  @Test
  void wireBecomesAHeadBesideOneOrTwoHeads() {
    Rule rule = RuleParser.parse("wireworld");
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      byte[] block = new byte[9];
      int heads = 0;
      for (int place = 0; place < 9; place++) {
        block[place] = (byte) random.nextInt(4);
        heads += block[place] == 1 ? 1 : 0;
      }
      int wire = heads == 1 || heads == 2 ? 1 : 3;
      assertThat(rule.next(block, 4, 3)).isEqualTo(new int[] {0, 2, 3, wire}[block[4]]);
    }
  }

  @ParameterizedTest
  @CsvSource({"Langton's Ant, RL", "LLRR, LLRR", "langtonsant_rlnu, RLNU", "LRRRRRLLR, LRRRRRLLR"})
  void anAntGoesWhereOneThatIsFollowedStepByStepDoes(String name, String turns) {
    int colours = turns.length();
    int[][] grid = new int[200][200];
    int x = 0;
    int y = 0;
    int facing = 0;
    for (int step = 0; step < 3000; step++) {
      facing = (facing + "NRUL".indexOf(turns.charAt(grid[y + 100][x + 100]))) % 4;
      grid[y + 100][x + 100] = (grid[y + 100][x + 100] + 1) % colours;
      x += new int[] {0, 1, 0, -1}[facing];
      y += new int[] {-1, 0, 1, 0}[facing];
    }
    grid[y + 100][x + 100] = colours + 4 * grid[y + 100][x + 100] + facing;
    PatternBuilder expected = new PatternBuilder();
    for (int at = 0; at < 200 * 200; at++) {
      expected.set(at % 200 - 100, at / 200 - 100, grid[at / 200][at % 200]);
    }
    Rule rule = RuleParser.parse(name);
    Board start =
        Board.of(rule, Topology.INFINITE, new PatternBuilder().set(0, 0, colours).build());
    assertThat(after(start, 3000)).isEqualTo(expected.build());
    assertThat(RuleParser.parse(rule.source()).styles()).isEqualTo(rule.styles());
  }

  /** Langton's paper has the daughter beside its parent, and just like it at first, at time 151. */
  @Test
  void aLoopCopiesItselfIn151Generations() {
    Board loop =
        PatternReader.read(
                "x = 15, y = 10, rule = Langtons-Loops\n"
                    + ".8B$BAG.AD.ADB$B.6B.B$BGB4.BAB$BAB4.BAB$B.B4.BAB$BGB4.BAB$BA6BA5B$B.GA.GA.G5AB$.13B!")
            .board();
    Pattern daughter = loop.cells().translated(11, 0);
    assertThat(after(loop, 151).cropped(daughter.bounds())).isEqualTo(daughter);
  }
}
