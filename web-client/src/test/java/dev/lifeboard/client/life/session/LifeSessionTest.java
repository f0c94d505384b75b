package dev.lifeboard.client.life.session;

import static dev.lifeboard.client.life.session.Sessions.cells;
import static dev.lifeboard.client.life.session.Sessions.generation;
import static dev.lifeboard.client.life.session.Sessions.settle;
import static dev.lifeboard.client.life.session.Sessions.step;
import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.universe.Reference;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifeSessionTest {
  private final LifeSession session = Sessions.soup();
  private final Pattern firstSoup = Soup.of(160, 110, 1, 30);

  @Test
  void resetRestoresTheSoupAndClearKeepsItChosen() {
    step(session, 3);
    session.clear();
    assertThat(cells(session).isEmpty()).isTrue();
    assertThat(generation(session)).isZero();
    session.reset();
    assertThat(cells(session)).isEqualTo(firstSoup);
  }

  @Test
  void aSymmetryActsOnTheNextSoupAndStaysWithIt() {
    session.type(Input.SYMMETRY, "D4_+4");
    session.reset();
    assertThat(cells(session)).isEqualTo(firstSoup);
    session.randomise(2);
    Pattern mirrored = cells(session);
    assertThat(mirrored.turned(Transform.LEFT_RIGHT))
        .isEqualTo(mirrored)
        .isNotEqualTo(Pattern.EMPTY);
    session.type(Input.SYMMETRY, "");
    step(session, 1);
    session.reset();
    assertThat(cells(session)).isEqualTo(mirrored);
  }

  @Test
  void aDrawingAtGenerationZeroBecomesTheStartButALaterOneDoesNot() {
    session.clear();
    session.paint(Preset.GLIDER.cells(), 1);
    step(session, 5);
    session.setCell("0", "0", true);
    assertThat(generation(session)).isEqualTo(5);
    assertThat(session.board().turnover()).isNull();
    session.reset();
    assertThat(cells(session)).isEqualTo(Preset.GLIDER.cells());
  }

  @Test
  void anOpenedBoardResetsToItsOwnGeneration() {
    LifeSession opened = Sessions.opened("#CXRLE Pos=5,5 Gen=70\nx = 3, y = 1\n3o!");
    step(opened, 3);
    opened.reset();
    assertThat(generation(opened)).isEqualTo(70);
    assertThat(opened.board().bounds()).isEqualTo(Box.of(5, 5, 3, 1));
  }

  @Test
  void typedValuesWaitAndResetAppliesAllThree() {
    session.place(Preset.BLOCK);
    session.type(Input.WIDTH, "50");
    session.type(Input.SEED, "9");
    session.type(Input.DENSITY, "12,5");
    assertThat(cells(session)).isEqualTo(Preset.BLOCK.cells());
    assertThat(session.choices().isSizePending() && session.choices().isSoupPending()).isTrue();
    session.reset();
    assertThat(cells(session)).isEqualTo(Soup.of(50, 110, 9, 12.5));
    assertThat(session.choices().isSizePending() || session.choices().isSoupPending()).isFalse();
  }

  @Test
  void stepAppliesOnlyTheSizeAndKeepsTheOverlap() {
    session.type(Input.WIDTH, "50");
    session.type(Input.SEED, "9");
    step(session, 1);
    Topology smaller = Topology.torus(50, 110);
    Board kept = Board.of(LifeRule.LIFE, smaller, firstSoup.cropped(Box.of(smaller)));
    assertThat(session.board().snapshot()).isEqualTo(Reference.advance(kept, 1));
    assertThat(session.choices().isSoupPending()).isTrue();
  }

  @Test
  void applyNowRemakesAnUntouchedSoupButKeepsADrawing() {
    session.type(Input.HEIGHT, "200");
    session.applyPending();
    assertThat(cells(session)).isEqualTo(Soup.of(160, 200, 1, 30));

    step(session, 2);
    session.setCell("0", "0", true);
    Pattern drawn = cells(session);
    session.type(Input.HEIGHT, "300");
    session.applyPending();
    assertThat(cells(session)).isEqualTo(drawn);
    assertThat(session.board().topology()).isEqualTo(Topology.torus(160, 300));
  }

  @ParameterizedTest
  @CsvSource({"WIDTH,0", "WIDTH,16385", "HEIGHT,''", "HEIGHT,1.5", "DENSITY,100.1", "DENSITY,-1"})
  void anInvalidValueBlocksEverythingThatWouldApplyIt(Input input, String text) {
    Board before = session.board().snapshot();
    session.type(input, text);
    List<Runnable> commands =
        List.of(
            session::reset,
            session::step,
            session::applyPending,
            () -> session.play(false),
            () -> session.randomise(5));
    for (Runnable command : commands) {
      assertThatRefusal(command::run).startsWith("life.bad." + input.key());
    }
    assertThat(session.board().snapshot()).isEqualTo(before);
  }

  @Test
  void onlyPlayNeedsAValidSpeed() {
    session.type(Input.SPEED, "fast");
    assertThatRefusal(() -> session.play(false)).startsWith("life.bad.speed");
    session.reset();
    step(session, 1);
    assertThat(generation(session)).isOne();
  }

  @Test
  void typingARulePausesAndPlayAppliesOrRefusesIt() {
    session.play(false);
    session.type(Input.RULE, "B9");
    assertThat(session.player().isPlaying()).isFalse();
    assertThatThrownBy(() -> session.play(false)).isInstanceOf(InputException.class);
    assertThat(session.board().rule()).isEqualTo(LifeRule.LIFE);

    session.type(Input.RULE, "s32/b63");
    session.reset();
    session.play(false);
    assertThat(session.inputs().text(Input.RULE)).isEqualTo("B36/S23");
    assertThat(session.board().rule()).hasToString("B36/S23");
    assertThat(cells(session)).isEqualTo(firstSoup);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void changesAreLiveUnlessInLabMode(boolean lab) {
    session.setLabMode(lab);
    List<Runnable> changes =
        List.of(
            () -> session.setCell("1", "1", true),
            () -> session.setRule(new LifeLike(4, 0).rule()),
            () -> session.setField(session.choices().fieldWith(Topology.wall(1, 1))));
    for (Runnable change : changes) {
      session.play(false);
      change.run();
      assertThat(session.player().isPlaying()).isEqualTo(!lab);
    }
  }

  @Test
  void inLabModePlayBeginsANewFieldFromPendingValues() {
    session.setLabMode(true);
    step(session, 4);
    session.type(Input.SEED, "2");
    session.play(false);
    assertThat(generation(session)).isZero();
    assertThat(cells(session)).isEqualTo(Soup.of(160, 110, 2, 30));
  }

  @Test
  void withReducedMotionAPlayThatBuildsAFieldLeavesItPaused() {
    session.type(Input.WIDTH, "80");
    session.play(true);
    assertThat(session.board().topology().width()).isEqualTo(80);
    assertThat(session.player().isPlaying()).isFalse();
    session.play(true);
    assertThat(session.player().isPlaying()).isTrue();
  }

  @Test
  void leavingThePlaneCountsWhatItWouldCutOff() {
    LifeSession plane = Sessions.opened("x = 0, y = 0\n2o200b3o!");
    assertThat(plane.outside(plane.choices().fieldWith(Topology.wall(1, 1)))).isEqualTo(3);
    plane.type(Input.RULE, "B3/S23:T10,10");
    assertThatRefusal(plane::applyRule).isEqualTo("life.rule.cutsOff [3]");
    assertThat(plane.board().population()).isEqualTo(5);
  }

  @Test
  void aFieldMustBeLargeEnoughForTheRuleThatComesWithIt() {
    LifeSession bosco = Sessions.opened("x = 1, y = 1, rule = 5,34,45,34,58\no!");
    assertThatRefusal(() -> bosco.setField(Topology.torus(6, 6)))
        .isEqualTo("range.smallField [5, 10]");
    bosco.type(Input.RULE, "B3/S23:T6,6");
    bosco.applyRule();
    assertThat(bosco.board().topology()).isEqualTo(Topology.torus(6, 6));
  }

  @Test
  void cellsCountFromTheTopLeftOfAFiniteField() {
    session.clear();
    session.setCell("159", "0", true);
    assertThat(session.board().bounds()).isEqualTo(Box.of(79, -55, 1, 1));
    assertThatRefusal(() -> session.setCell("160", "0", true))
        .isEqualTo("life.bad.cell [159, 109]");
  }

  @Test
  void goToIsAbsolute() {
    step(session, 7);
    session.goTo("1e2", problem -> {});
    settle(session);
    assertThat(generation(session)).isEqualTo(100);
  }

  @Test
  void aDensityThatIsMovedBackOrCancelledLeavesTheDrawingAsTheStart() {
    session.clear();
    session.paint(Preset.GLIDER.cells(), 1);
    session.type(Input.DENSITY, "31");
    assertThat(session.choices().isSoupPending()).isTrue();
    session.type(Input.DENSITY, "30");
    session.reset();
    assertThat(cells(session)).isEqualTo(Preset.GLIDER.cells());

    session.type(Input.SEED, "5");
    session.type(Input.WIDTH, "9");
    session.cancelPending();
    assertThat(List.of(Input.SEED, Input.WIDTH))
        .map(session.inputs()::text)
        .containsExactly("1", "160");
    session.reset();
    assertThat(cells(session)).isEqualTo(Preset.GLIDER.cells());
  }

  @Test
  void aSmallerSizeCountsWhatItWouldCutOffOfADrawing() {
    LifeSession drawn = Sessions.opened("x = 20, y = 1, rule = B3/S23:T20,20\n20o!");
    drawn.type(Input.WIDTH, "12");
    for (Runnable command :
        List.<Runnable>of(drawn::applyPending, drawn::step, () -> drawn.play(false))) {
      assertThatRefusal(command::run).isEqualTo(LifeSession.CUTS_OFF + " [8, 20, 12, 20]");
    }
    drawn.acceptSize();
    assertThat(drawn.board().population()).isEqualTo(12);
  }

  @Test
  void passingThroughARuleOfFewerStatesCostsNoAgeingCell() {
    LifeSession wars = Sessions.opened("x = 3, y = 1, rule = 345/2/4\nABC!");
    Board before = wars.board().snapshot();
    wars.setRule(LifeRule.LIFE);
    assertThat(wars.board().population()).isOne();
    wars.setRule(before.rule());
    assertThat(wars.board().snapshot()).isEqualTo(before);
  }
}
