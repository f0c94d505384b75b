package dev.lifeboard.client.battle.session;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.canvas.Stroke;
import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.StartLayout;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.engine.battle.TypedSettings;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleSessionTest {
  private static final String BLINKERS = ".........\nRRR...BBB\n.........\n.........\n";

  private final BattleSession game = new BattleSession(read(BLINKERS, Map.of("edges", "wall")));

  @Test
  void onlyAnEditThatChangesSomethingFixesANewStart() {
    game.step();
    assertThat(game.commit(game.painted(row(3, 0, 8), Colour.EMPTY).armies())).isFalse();
    assertThat(game.generation()).isEqualTo(1);
    assertThat(game.commit(game.painted(row(3, 7, 20), Colour.RED).armies())).isTrue();
    assertThat(game.generation()).isZero();
    game.step();
    game.reset();
    assertThat(game.armies()).hasToString(".R.....B.\n.R.....B.\n.R.....B.\n.......RR\n");
    assertThat(game.populations().size()).isEqualTo(1);
  }

  @Test
  void undoGoesBackThroughEveryKindOfChangeAndRedoReturns() {
    List<Consumer<BattleSession>> changes =
        List.of(
            it -> it.commit(it.painted(row(3, 0, 2), Colour.RED).armies()),
            it -> List.of("A", "An", "Ana").forEach(typed -> it.rename(Colour.RED, typed)),
            it -> it.generate(StartLayout.MIRROR, 50, 1),
            it -> it.open("# blue=Ben\nRR..B.\nRR..B.\n"),
            it -> it.raiseChallenge("4"),
            it -> it.recruit(1),
            BattleSession::clear);
    game.step();
    List<Setup> seen = new ArrayList<>(List.of(game.start()));
    for (Consumer<BattleSession> change : changes) {
      change.accept(game);
      seen.add(game.start());
    }

    for (int at = changes.size() - 1; at >= 0; at--) {
      game.undo();
      assertThat(game.start()).isEqualTo(seen.get(at));
    }
    assertThat(game.canUndo()).isFalse();
    assertThat(game.generation()).isEqualTo(1);
    game.redo();
    game.redo();
    assertThat(game.start()).isEqualTo(seen.get(2));
    game.clear();
    assertThat(game.canRedo()).isFalse();
  }

  @Test
  void undoingIntoAnotherPieceOfWorkIsNotSavedOverThisOne() {
    game.commit(game.painted(row(3, 0, 2), Colour.RED).armies());
    game.clear();
    int cleared = game.work();

    game.undo();
    int restored = game.work();
    game.undo();

    assertThat(restored).isNotEqualTo(cleared).isEqualTo(game.work());
  }

  @Test
  void aStrokeOnAFightIsNeverSavedOverWhatWasDrawnBeforeIt() {
    for (int round = 0; round < 2; round++) {
      game.commit(game.painted(row(3, 0, 8), Colour.BLUE).armies());
      int drawn = game.work();
      game.step();
      game.commit(game.painted(row(3, 0, 8), Colour.RED).armies());
      assertThat(game.work()).isNotEqualTo(drawn);
    }
  }

  @Test
  void aStampLandsWholeOrNotAtAllInAChallenge() {
    Clip bar = new Clip(Box.of(0, 0, 3, 1), Pattern.filled(Box.of(0, 0, 3, 1)));
    game.raiseChallenge("6");

    assertRefused(
        () -> game.stamp(List.of(bar.at(BigInteger.valueOf(-2), BigInteger.ONE)), Colour.RED),
        "battle.half.red");
    assertRefused(
        () -> game.stamp(List.of(bar.at(BigInteger.TEN, BigInteger.ONE)), Colour.RED),
        "edit.offField");
    game.stamp(List.of(bar.at(BigInteger.valueOf(-3), BigInteger.ONE)), Colour.RED);
    assertRefused(
        () -> game.stamp(List.of(bar.at(BigInteger.valueOf(-4), BigInteger.ZERO)), Colour.RED),
        "battle.budgetSpent");
    assertRefused(() -> game.roomFor(Pattern.filled(Box.of(0, 0, 5, 1))), "battle.stamp.tooLarge");
    assertRefused(() -> game.roomFor(Pattern.filled(Box.of(0, 0, 3, 3))), "battle.stamp.tooMany");

    assertThat(game.armies()).hasToString(".........\nRRR......\n.........\n.RRR.....\n");
  }

  @Test
  void aDraftLocksEvolutionAndPaintingUntilItIsAppliedOrCancelled() {
    game.step();
    game.propose(game.start().settings().with("width", "3").with("height", "2"));
    assertRefused(game::step, "battle.locked");
    assertRefused(game::clear, "battle.locked");
    assertRefused(() -> game.painted(row(0, 0, 0), Colour.RED), "battle.locked");
    assertRefused(() -> game.generate(StartLayout.RANDOM, 30, 1), "battle.locked");
    assertThat(game.apply()).as("cells left out").isEqualTo(4);
    assertThat(game.start().armies()).hasToString(".R.\n.R.\n");
    game.propose(game.start().settings().with("rule", "nonsense"));
    game.cancelDraft();
    game.step();
    assertThat(game.outcome()).isNotNull();
    assertRefused(game::step, "battle.over");
  }

  @ParameterizedTest
  @CsvSource({
    "width, 0, battle.bad.size",
    "height, 2049, battle.bad.size",
    "height, 4294967297, battle.bad.size",
    "rule, B03/S23, battle.bad.b0",
    "rule, B2-a/S12, battle.bad.rule",
    "rule, 345/2/4, battle.bad.rule",
    "edges, klein, battle.bad.edges",
    "seed, 1.5, battle.bad.seed",
    "seed, 9223372036854775808, battle.bad.seed",
    "limit, 0, battle.bad.limit",
    "limit, '', battle.bad.limit"
  })
  void aBadSettingIsNamedAndChangesNothing(String name, String text, String key) {
    game.step();
    Setup before = game.current();
    TypedSettings draft = game.start().settings().with(name, text);
    game.propose(draft);
    assertRefused(game::apply, key);
    assertThat(TypedSettings.NAMES).filteredOn(draft::isWrong).containsExactly(name);
    assertThat(game.current()).isEqualTo(before);
    assertThat(game.generation()).isEqualTo(1);
    assertThat(game.draft()).isSameAs(draft);
  }

  @Test
  void redDrawsInTheLeftHalfWithinTheBudget() {
    game.raiseChallenge("8");
    assertThat(game.armies()).hasToString(BLINKERS.replace('B', '.'));
    assertRefused(game::step, "battle.needs.blue");
    assertThat(paint(game, row(0, 0, 8), Colour.RED)).isEqualTo("battle.half.red");
    assertThat(paint(game, row(3, 1, 3), Colour.RED)).isEqualTo("battle.budgetSpent");
    assertThat(paint(game, row(3, 6, 6), Colour.BLUE)).isEqualTo("battle.turn.red");
    assertThat(game.armies()).hasToString("RRRR.....\nRRR......\n.........\n.R.......\n");
  }

  @Test
  void theFriendFindsRedAndTheTermsLocked() {
    game.raiseChallenge("3");
    Setup sent = game.invitation();
    BattleSession friend = new BattleSession(read(sent.armies().toString(), sent.stored()));
    assertThat(friend.start()).isEqualTo(sent);
    assertThat(paint(friend, row(1, 0, 8), Colour.EMPTY)).isEqualTo("battle.turn.blue");
    assertThat(paint(friend, row(1, 0, 8), Colour.BLUE)).isEqualTo("battle.half.blue");
    assertThat(friend.armies()).hasToString(BLINKERS.replace("...BBB", "..BBB."));
    assertRefused(() -> friend.propose(sent.settings()), "battle.termsFixed");
    friend.step();
    assertRefused(() -> friend.painted(row(0, 8, 8), Colour.BLUE), "battle.resetFirst");
    assertThat(friend.current()).isEqualTo(friend.start());
    friend.clear();
    assertThat(friend.start()).isEqualTo(sent);
  }

  @Test
  void aStoredChallengeMustKeepItsOwnConditions() {
    Map<String, String> challenge = Map.of("turn", "blue", "budget", "2");
    assertRefused(() -> read("RRR...", challenge), "battle.bad.overBudget.red");
    assertRefused(() -> read("R..BBB", challenge), "battle.bad.overBudget.blue");
    assertRefused(() -> read("R.B..", challenge), "battle.half.blue");
    assertRefused(() -> read(".", challenge), "battle.bad.narrow");
    assertRefused(() -> read("RB", Map.of("turn", "green")), "battle.bad.turn");
    assertRefused(() -> read("RB", Map.of("turn", "red")), "battle.bad.budget");
  }

  private static Setup read(String grid, Map<String, String> stored) {
    return Setup.read(grid, name -> stored.getOrDefault(name, ""));
  }

  private static Stroke row(int y, int from, int to) {
    Stroke stroke = new Stroke(BigInteger.valueOf(from), BigInteger.valueOf(y));
    stroke.lineTo(BigInteger.valueOf(to), BigInteger.valueOf(y));
    return stroke;
  }

  /** Commits the stroke, and gives the key of the objection to it. */
  private static String paint(BattleSession game, Stroke stroke, Colour ink) {
    BattleSession.Painting painting = game.painted(stroke, ink);
    game.commit(painting.armies());
    return painting.objection().key();
  }

  private static void assertRefused(ThrowingCallable action, String key) {
    assertThatRefusal(action).startsWith(key + " ");
  }

  @Test
  void anExportEndsAsItsBattleDoesWhateverTermsItIsOpenedUnder() {
    Terms walled = Terms.parse("B36/S23", "wall", "-7", "60");
    BattleSession game =
        new BattleSession(new Setup(StartLayout.RANDOM.generate(30, 20, 3, 40), walled, null));
    for (int done = 0; done < 10; done++) {
      game.step();
    }
    BattleSession reopened = new BattleSession(new Setup(Armies.none(1, 1), Terms.DEFAULT, null));
    reopened.open(game.export().replace("\n", "\r\n"));
    for (BattleSession each : List.of(game, reopened)) {
      while (each.outcome() == null) {
        each.step();
      }
    }
    assertThat(reopened.armies()).isEqualTo(game.armies());
    assertThat(reopened.generation()).isEqualTo(50);
  }
}
