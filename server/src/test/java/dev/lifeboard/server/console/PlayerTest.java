package dev.lifeboard.server.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.text.Messages;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayerTest {
  private static final BoardSource GLIDER = () -> PatternReader.read("bo$2bo$3o!").board();

  private final StringWriter screen = new StringWriter();

  private static void play(BoardSource source, Display display, long generations)
      throws InterruptedException {
    new Player(source, JvmUniverseFactory.create()::open, display).play(generations, Duration.ZERO);
  }

  private TerminalDisplay terminal(Style style) {
    return new TerminalDisplay(
        new PrintWriter(screen), style, () -> new Terminal.Size(60, 12), Messages.english());
  }

  /** Each frame's lines, without control codes. */
  private List<List<String>> frames() {
    return List.of(screen.toString().split("\033\\[H")).stream()
        .skip(1)
        .map(frame -> frame.replaceAll("\033\\[[0-9?]*[a-zA-Z]", "").lines().toList())
        .toList();
  }

  @Test
  void playsFromAnotherSourceToAnotherDisplay() throws InterruptedException {
    List<Box> seen = new ArrayList<>();
    play(GLIDER, board -> seen.add(board.cells().bounds()), 4);
    assertThat(seen).hasSize(5).startsWith(Box.of(0, 0, 3, 3)).endsWith(Box.of(1, 1, 3, 3));
  }

  @Test
  void stopsWhenNobodyIsWatching() throws InterruptedException {
    List<Board> seen = new ArrayList<>();
    play(GLIDER, board -> seen.add(board) && seen.size() < 3, Long.MAX_VALUE);
    assertThat(seen).hasSize(3);
  }

  @Test
  void aTerminalIsLeftAsItWasAndShownNothingAfterwards() throws InterruptedException {
    TerminalDisplay display = terminal(Style.CLASSIC);
    play(GLIDER, display, 1);
    display.close();
    assertThat(display.show(GLIDER.load())).isFalse();
    assertThat(screen.toString())
        .startsWith("\033[?1049h\033[?25l")
        .endsWith("\033[?25h\033[?1049l");
    assertThat(frames().get(0)).startsWith("___|X|___", "______|X|", "|X||X||X|");
  }

  @Test
  void marksAndTheStatesOfATableAreShown() throws InterruptedException {
    for (String rule : List.of("LifeHistory", "WireWorld")) {
      play(
          () -> PatternReader.read("x = 3, y = 1, rule = " + rule + "\nABC!").board(),
          terminal(Style.CLASSIC),
          0);
    }

    assertThat(frames()).map(frame -> frame.get(0)).containsExactly("|X||.||X|", "|1||2||3|");
  }

  @Test
  void aTravellingPatternStaysInTheWindow() throws InterruptedException {
    play(GLIDER, terminal(Style.CLASSIC), 200);
    assertThat(frames())
        .hasSize(201)
        .allSatisfy(
            frame -> {
              assertThat(frame).hasSizeLessThanOrEqualTo(12).allMatch(line -> line.length() <= 60);
              assertThat(String.join("", frame).chars().filter(c -> c == 'X')).hasSize(5);
            });
  }

  @Test
  void blocksShrinkALargeFieldToFit() throws InterruptedException {
    Board soup = Board.of(LifeRule.LIFE, Topology.torus(400, 160), Soup.of(400, 160, 1, 50));
    play(() -> soup, terminal(Style.BLOCKS), 0);
    assertThat(frames().get(0).subList(0, 10)).containsOnly("█".repeat(50));
    assertThat(frames().get(0).get(10)).startsWith("Generation 0");
  }

  @Test
  void theProgressBarShowsOnlyOnATerminalAndClearsUp() {
    for (boolean onTerminal : new boolean[] {false, true}) {
      try (ProgressBar bar = new ProgressBar(new PrintWriter(screen), () -> onTerminal)) {
        bar.update(BigInteger.ONE, BigInteger.TWO);
      }
      assertThat(screen.toString().contains(" 50%")).isEqualTo(onTerminal);
    }
    assertThat(screen.toString()).endsWith("\r\033[2K");
  }
}
