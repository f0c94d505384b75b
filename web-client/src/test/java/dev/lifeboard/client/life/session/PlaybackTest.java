package dev.lifeboard.client.life.session;

import static dev.lifeboard.client.life.session.Sessions.at;
import static dev.lifeboard.client.life.session.Sessions.cells;
import static dev.lifeboard.client.life.session.Sessions.generation;
import static dev.lifeboard.client.life.session.Sessions.settle;
import static dev.lifeboard.client.life.session.Sessions.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.timing.Speed;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackTest {
  private static final String BLINKER = "x = 3, y = 1, rule = B3/S23:T8,8\n3o!";

  private LifeSession session = Sessions.opened(BLINKER);

  private void playAt(String speed) {
    session.type(Input.SPEED, speed);
    session.play(false);
  }

  private void runBetween(int fromMillis, int toMillis, int everyMillis) {
    for (int now = fromMillis; now <= toMillis; now += everyMillis) {
      session.player().slice(at(now, 100));
    }
  }

  @ParameterizedTest
  @CsvSource({"1,2", "15,30", "40,80", "1024,2048", "2^20,2097152"})
  void playFollowsElapsedTime(String speed, int generations) {
    playAt(speed);
    runBetween(0, 2002, 7);
    assertThat(generation(session)).isEqualTo(generations);
    assertThat(session.player().shortfallRate()).isZero();
  }

  @Test
  void underLoadItSlowsDownAndSaysSo() {
    playAt("40");
    runBetween(0, 3000, 500);
    assertThat(generation(session)).isEqualTo(30);
    assertThat(session.player().shortfallRate()).isEqualTo(10);
  }

  @Test
  void b0OnAFiniteFieldPlaysAtTwoASecond() {
    session = Sessions.opened("x = 0, y = 0, rule = B0/S:T8,8\n!");
    playAt(Speed.MAX);
    runBetween(0, 2600, 10);
    assertThat(generation(session)).isEqualTo(5);
    assertThat(session.board().population()).isEqualTo(64);

    session.player().allowFlashing(true);
    playAt("10");
    runBetween(3000, 4010, 10);
    assertThat(generation(session)).isEqualTo(15);
  }

  @Test
  void timeHeldOrHiddenIsNotMadeUp() {
    playAt("10");
    runBetween(0, 1010, 10);
    session.player().hold(true);
    runBetween(1020, 3000, 10);
    session.player().hold(false);
    session.player().hide(true);
    runBetween(3000, 5000, 10);
    session.player().hide(false);
    runBetween(5000, 6010, 10);
    assertThat(generation(session)).isEqualTo(20);
  }

  @Test
  void everyStepOfABurstHappens() {
    for (int press = 0; press < 3; press++) {
      session.step();
    }
    settle(session);
    assertThat(generation(session)).isEqualTo(3);
    assertThat(session.board().turnover())
        .isEqualTo(new BirthsAndDeaths(BigInteger.TWO, BigInteger.TWO));
  }

  @Test
  void pausingEndsAJumpOnAValidBoard() {
    session = Sessions.soup();
    Board start = session.board().snapshot();
    List<Message> endings = new ArrayList<>();
    session.goTo("100000", endings::add);
    session.player().slice(at(0, 0));
    session.player().pause();
    assertThat(endings).singleElement().isNull();
    assertThat(generation(session)).isBetween(1, 99_999);
    LifeSession straight = Sessions.soup();
    straight.open(PatternFile.of(start), Origin.PATTERN);
    step(straight, generation(session));
    assertThat(cells(session)).isEqualTo(cells(straight));
  }

  @Test
  void everyStopOfTheSliderIsFasterAndReadsBackAsItself() {
    double slower = 0;
    for (int stop = 1; stop <= Speed.LAST_STOP; stop++) {
      double perSecond = Speed.parse(Speed.at(stop));
      assertThat(perSecond).isGreaterThan(slower);
      assertThat(Speed.stopFor(perSecond)).isEqualTo(stop);
      slower = perSecond;
    }
  }
}
