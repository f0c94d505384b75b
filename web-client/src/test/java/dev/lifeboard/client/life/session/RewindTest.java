package dev.lifeboard.client.life.session;

import static dev.lifeboard.client.life.session.Sessions.generation;
import static dev.lifeboard.client.life.session.Sessions.settle;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifeboard.client.life.session.Populations.Sample;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.Reference;
import dev.lifeboard.engine.universe.TickingBudget;
import java.math.BigInteger;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RewindTest {
  private static final String GLIDER = "x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!";

  @Test
  void rewindingToNEqualsRunningToNAcrossEditsRulesAndFields() {
    for (int seed = 0; seed < 40; seed++) {
      Gestures person = new Gestures(seed);
      UndoHistory history = person.session.history();
      TreeMap<BigInteger, Board> truth = new TreeMap<>();
      for (int leg = 0; leg < 6; leg++) {
        Board before = person.board();
        do {
          person.edit();
        } while (person.board().equals(before));
        Board expected = person.board();
        truth.tailMap(expected.generation()).clear();
        truth.put(expected.generation(), expected);
        int generations = person.random.nextInt(20);
        for (int done = 0; done < generations; done++) {
          expected = Reference.advance(expected, 1);
          truth.put(expected.generation(), expected);
        }
        person.run(generations);
        for (int look = person.random.nextInt(4); look > 0; look--) {
          BigInteger target = truth.firstKey().add(big(person.random.nextInt(truth.size())));
          history.seek(target, problem -> {});
          person.finish();
          assertThat(person.board()).as("seed %d", seed).isEqualTo(truth.get(target));
        }
      }
      fillPopulations(history);
      assertThat(history.populations().all())
          .as("seed %d", seed)
          .isEqualTo(truth.values().stream().map(RewindTest::sampleOf).toList());
    }
  }

  @Test
  void aMillionGenerationsOfASoupRewindAndAreGraphedExactly() {
    TickingBudget budget = new TickingBudget(1, 2);
    LifeSession session = Sessions.empty(budget::millis);
    session.randomise(3);
    Board start = session.board().snapshot();
    session.goTo("1e6", problem -> {});
    while (session.player().slice(budget) == 0) {}
    fillPopulations(session.history());
    var samples = session.history().populations().all();
    assertThat(samples).hasSizeBetween(500, Populations.MOST);

    InteractiveUniverse straight = session.board().openApart(start);
    for (Sample sample : samples) {
      budget.finish(straight, sample.generation().subtract(straight.generation()));
      assertThat(sample.population()).isEqualTo(straight.population());
    }
    for (int target : new int[] {999_999, 17, 500_001, 1500, 1_000_000}) {
      seek(session, target);
      straight = session.board().openApart(start);
      budget.finish(straight, target);
      assertThat(session.board().snapshot()).isEqualTo(straight.snapshot());
    }
  }

  @Test
  void aTrillionGenerationsOnThePlaneStepBack() {
    LifeSession session = Sessions.opened("x = 3, y = 3\nbo$2bo$3o!");
    Pattern glider = Sessions.cells(session);
    session.goTo("1000000000001", problem -> {});
    Sessions.finish(session);
    session.history().seekBy(ONE.negate());
    Sessions.finish(session);
    BigInteger far = BigInteger.valueOf(250_000_000_000L);
    assertThat(Sessions.cells(session)).isEqualTo(glider.translated(far, far));
    assertThat(session.board().turnover()).isNotNull();
  }

  @Test
  void theFutureLastsUntilAnEditAndARunMakesItsEditsAgain() {
    LifeSession session = Sessions.opened(GLIDER);
    Sessions.step(session, 10);
    session.paint(Pattern.filled(Box.of(-9, -9, 2, 2)), 1);
    Sessions.step(session, 10);
    seek(session, 5);
    Sessions.step(session, 2);
    seek(session, 20);
    assertThat(session.board().population()).isEqualTo(9);

    seek(session, 9);
    Sessions.step(session, 2);
    assertThat(session.board().population()).isEqualTo(9);
    assertThat(session.history().end()).isEqualTo(20);

    seek(session, 2);
    session.goTo("15", problem -> {});
    settle(session);
    assertThat(session.board().population()).isEqualTo(9);

    seek(session, 5);
    session.paint(Pattern.filled(Box.of(-9, 7, 1, 1)), 1);
    assertThat(session.history().end()).isEqualTo(5);
  }

  @Test
  void aRunGoesBackOnlyToItsStart() {
    LifeSession session = Sessions.opened("#CXRLE Gen=70\n" + GLIDER);
    Sessions.step(session, 3);
    assertThatThrownBy(() -> session.goTo("69", problem -> {})).isInstanceOf(InputException.class);
    session.history().seekBy(big(-50));
    settle(session);
    assertThat(generation(session)).isEqualTo(70);
    assertThat(session.history().populations().csv())
        .startsWith("generation,population\r\n70,5\r\n71,5\r\n");
  }

  @Test
  void theCycleIsKnownWhileItLastsAndForgottenAtAnEdit() {
    LifeSession session = Sessions.opened(GLIDER);
    session.goTo("1000", problem -> {});
    settle(session);
    assertThat(session.history().period()).isEqualTo(80);
    seek(session, 999);
    assertThat(session.history().period()).isEqualTo(80);
    session.paint(Pattern.filled(Box.of(-9, 5, 2, 2)), 1);
    assertThat(session.history().period()).isNull();
  }

  @Test
  void aTimelineStaysUnderItsCeilingAndThinsEvenly() {
    Board soup = Sessions.soup().board().snapshot();
    double each = new Checkpoint(soup, true).bytes;
    Timeline timeline = new Timeline(0, 32 * each);
    timeline.pin(soup);
    for (int generation = 1; generation <= 20_000; generation++) {
      timeline.ran(big(generation));
      timeline.keep(soup.withGeneration(big(generation)));
      timeline.populations.add(big(generation), ONE);
    }
    assertThat(timeline.populations.all()).hasSizeLessThanOrEqualTo(Populations.MOST);
    Random random = new Random(1);
    for (int look = 0; look < 200; look++) {
      BigInteger target = big(random.nextInt(20_000));
      assertThat(target.subtract(timeline.originOf(target).generation())).isLessThan(big(1500));
    }

    for (int edit = 1; edit <= 100; edit++) {
      timeline.pin(soup.withCells(Soup.of(160, 110, edit, 30)).withGeneration(big(20_000 + edit)));
    }
    assertThat(timeline.first()).isBetween(big(20_065), big(20_075));
  }

  private static void seek(LifeSession session, int generation) {
    session.history().seek(big(generation), problem -> {});
    settle(session);
  }

  private static void fillPopulations(UndoHistory history) {
    while (history.fillPopulations(Sessions.at(0, 50))) {}
  }

  private static Sample sampleOf(Board board) {
    return new Sample(board.generation(), board.cells().population());
  }

  private static BigInteger big(int value) {
    return BigInteger.valueOf(value);
  }
}
