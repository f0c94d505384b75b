package dev.lifeboard.client.life.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SmallSessionTest {
  private static final Pattern GLIDER = PatternReader.read("bo$2bo$3o!").board().cells();
  private static final Pattern BLOCK = PatternReader.read("20$2o$2o!").board().cells();

  private final SmallSession session =
      new SmallSession(new UniverseFactory(new PortableBackend()).using(Algorithm.TILES)::open);
  private double now;

  @Test
  void seekingBackKeepsEarlierDrawingAndForgetsLater() {
    open("bo$2bo$3o!");
    seek(8);
    session.paint(BLOCK, 1);
    seek(20);
    seek(12);
    assertThat(cells()).isEqualTo(gliderAt(12).overlaid(BLOCK));
    seek(4);
    seek(12);
    assertThat(cells()).isEqualTo(gliderAt(12));
  }

  @Test
  void resetGoesToTheDrawnStartAndThenToThePatternAsItCame() {
    open("#CXRLE Pos=0,0 Gen=100\nx = 3, y = 3\nbo$2bo$3o!");
    session.paint(BLOCK, 1);
    seek(0);
    assertThat(generation()).isEqualTo(100);
    seek(109);
    session.reset();
    assertThat(cells()).isEqualTo(GLIDER.overlaid(BLOCK));
    session.reset();
    assertThat(cells()).isEqualTo(GLIDER);
  }

  @Test
  void aLoopNeverPassesItsEndNorRestartsMoreThanTwiceASecond() {
    open("bo$2bo$3o!");
    session.setSpeed(1000);
    session.loopAt(BigInteger.TEN);
    List<Integer> shown = play(2000);
    assertThat(Collections.max(shown)).isEqualTo(10);
    assertThat(restarts(shown)).isBetween(3, 4);
  }

  @Test
  void aBareLoopRestartsWhatHasSettledOrLeftButNotAnOscillator() {
    session.loopAt(SmallSession.WHEN_QUIET);
    for (String ends : List.of("bo$2bo$3o!", "3o$bo!", "obo$bo!")) {
      open(ends);
      assertThat(restarts(play(6000))).as(ends).isPositive();
    }
    for (String goesOn : List.of("3o!", "2bo4bo$2ob4ob2o$2bo4bo!")) {
      open(goesOn);
      assertThat(restarts(play(6000))).as(goesOn).isZero();
    }
  }

  private void open(String rle) {
    session.open(PatternReader.read(rle).board());
  }

  private void seek(int generation) {
    session.seek(BigInteger.valueOf(generation), problem -> assertThat(problem).isNull());
    while (session.slice(Sessions.at(now, 1000)) == 0) {}
  }

  /** The generation at each frame, in a view of 20 by 20 cells. */
  private List<Integer> play(int millis) {
    List<Integer> shown = new ArrayList<>();
    session.play();
    for (double end = now + millis; now < end; now += 16) {
      Raster view =
          new Viewport(BigInteger.valueOf(-8), BigInteger.valueOf(-8), 0, 20, 20).raster();
      session.board().draw(view);
      session.see(view.samples(), now);
      shown.add(generation());
      session.slice(Sessions.at(now, 1000));
    }
    return shown;
  }

  private static int restarts(List<Integer> shown) {
    return (int)
        IntStream.range(1, shown.size()).filter(at -> shown.get(at) < shown.get(at - 1)).count();
  }

  private static Pattern gliderAt(int generation) {
    return GLIDER.translated(generation / 4, generation / 4);
  }

  private Pattern cells() {
    return session.board().snapshot().cells();
  }

  private int generation() {
    return session.board().generation().intValueExact();
  }
}
