package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.share.BoardOpener;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Slider;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameWithTarget;
import dev.lifeboard.engine.match3.OwnGrid;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.engine.match3.Step;
import dev.lifeboard.engine.match3.Step.Action;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSDate;

/**
 * The side panel: the choices for a game, and Show the steps. A choice acts at once on a game that
 * has not begun, and otherwise waits for the next.
 */
final class SetupPanel {
  private static final List<Action> OPERATIONS =
      List.of(
          Action.GENERATE,
          Action.FIND_HORIZONTAL,
          Action.FIND_VERTICAL,
          Action.REMOVE_HORIZONTAL,
          Action.REMOVE_VERTICAL,
          Action.SWAP);

  private final Shell shell;
  private final Match3Model model;
  private Setup current = Setup.standard(0);
  private Setup chosen = current;
  private String seed = "0";

  /** Whether the seed was typed since the last deal, even if to what it already was. */
  private boolean seedTyped;

  private int followedDeals;
  private Runnable onChoice = () -> {};
  private Consumer<Setup> playDaily = setup -> {};
  private @Nullable Message problem;

  SetupPanel(Shell shell, Match3Model model, StepPlayer stepPlayer, Sounds sounds) {
    this.shell = shell;
    this.model = model;
    model.onChange(this::follow);
    OwnGridDialog dialog = new OwnGridDialog(shell, grid -> playOn(grid, Origin.EMPTY));
    Runnable offer =
        () ->
            dialog.open(
                Objects.toString(current.own(), model.game().grid().toString()), current.own());
    View steps =
        Controls.section(
            "match3.learn",
            Controls.toggle("match3.steps", model::showsSteps, model::showSteps),
            Controls.hint("match3.steps.text"),
            Controls.button("match3.own", "pencil", offer),
            operations(stepPlayer).visible(model::showsSteps));
    View daily =
        Controls.button("match3.help.daily", "sparkles", this::playDaily)
            .tooltip("match3.help.daily.text");
    View sound = Controls.toggle("match3.sound", sounds::isOn, sounds::turn);
    shell
        .panel()
        .addTab(
            "match3.setup",
            View.of("div.groups", daily, choices().add(sound), steps).visible(model::isOpen));
  }

  /** Hears each choice that waits for the next game, and each press of Today's tiles. */
  void listen(Runnable chose, Consumer<Setup> daily) {
    onChoice = chose;
    playDaily = daily;
  }

  /** The choices that wait for the next game, as autosave keeps them. */
  Data waiting() {
    return Data.create()
        .put("size", chosen.size())
        .put("kinds", chosen.kinds())
        .put("endless", chosen.endless())
        .put("seed", seed)
        .put("seedTyped", seedTyped);
  }

  void restore(Data waiting) {
    chosen =
        current
            .withSize(waiting.integer("size"))
            .withKinds(waiting.integer("kinds"))
            .withEndless(waiting.flag("endless"));
    seed = waiting.text("seed");
    seedTyped = waiting.flag("seedTyped");
  }

  /** Deals a game on a random grid, and otherwise as chosen. */
  void newGame() {
    chosen = chosen.withRandomGrid();
    startChosen();
  }

  /** Deals a game on a person's own grid, with the seed of the game on show. */
  void playOn(OwnGrid grid, Origin origin) {
    makeWay();
    model.dealOwn(chosen.withGrid(grid), origin);
  }

  /** Deals a game as chosen, from a fresh seed unless one was typed. */
  private void startChosen() {
    start(isSeedEdited() ? seed : Integer.toString(Browser.newSeed()));
  }

  private View choices() {
    View explanation = Controls.problem(() -> problem);
    Field seedField =
        new Field("match3.seed", () -> seed, this::type)
            .numeric()
            .unit("match3.seed.unit")
            .onEnter(() -> start(seed))
            .checked(() -> problem != null, explanation);
    return Controls.section(
        "match3.game",
        Controls.segmented(
            "match3.length",
            List.of("limited", "endless"),
            () -> chosen.endless() ? "endless" : "limited",
            length -> choose(chosen.withEndless(length.equals("endless")))),
        new Slider(
                "match3.size",
                Setup.SMALLEST_SIZE,
                Setup.LARGEST_SIZE,
                () -> chosen.size(),
                size -> choose(chosen.withSize(size)))
            .worded(() -> chosen.size() + " × " + chosen.size())
            .view(),
        new Slider(
                "match3.kinds",
                Setup.FEWEST_KINDS,
                Setup.MAX_KINDS,
                () -> chosen.kinds(),
                kinds -> choose(chosen.withKinds(kinds)))
            .worded(() -> Integer.toString(chosen.kinds()))
            .view(),
        kinds(),
        seedField.view(),
        explanation,
        View.of(
                "div.note.waiting",
                View.of("span").say("match3.pending"),
                Controls.button("match3.pending.start", this::startChosen))
            .visible(() -> problem == null && (!chosen.equals(current) || isSeedEdited())));
  }

  private View kinds() {
    View kinds = View.of("div.kinds").attr("aria-hidden", "true");
    for (int index = 0; index < Setup.MAX_KINDS; index++) {
      int kind = index;
      kinds.add(TileGrid.picture(kind).state("data-used", () -> kind < chosen.kinds()));
    }
    return kinds;
  }

  private static View operations(StepPlayer stepPlayer) {
    View list = View.of("ol.operations");
    for (Action action : OPERATIONS) {
      View name = View.of("code").attr("lang", "es").say(action.key() + ".code");
      View item = View.of("li", View.of("span").say(action.key()), name);
      list.add(item.attr("aria-current", () -> isOnShow(action, stepPlayer) ? "step" : null));
    }
    return list;
  }

  private static boolean isOnShow(Action action, StepPlayer stepPlayer) {
    Step step = stepPlayer.operation();
    return step != null && step.action().key().equals(action.key());
  }

  private void follow() {
    if (model.deals() != followedDeals) {
      followedDeals = model.deals();
      current = model.game().setup();
      chosen = current;
      seed = Integer.toString(current.seed());
      seedTyped = false;
      problem = null;
    }
  }

  private void type(String text) {
    seed = text;
    seedTyped = true;
    problem = null;
    onChoice.run();
  }

  private boolean isSeedEdited() {
    return seedTyped && !seed.isBlank();
  }

  private void choose(Setup setup) {
    chosen = setup;
    if (model.game().movesMade() == 0 && model.match().rival() == null && !isSeedEdited()) {
      model.resume(GameWithTarget.of(Game.deal(setup).game(), null), Origin.RANDOM, false);
    } else {
      onChoice.run();
    }
  }

  private void start(String seedText) {
    BigInteger number = NumberParser.count(seedText);
    if (number == null || number.compareTo(BigInteger.valueOf(Setup.LARGEST_SEED)) > 0) {
      problem = Message.of("match3.error.seed", Excerpt.of(seedText), 0, Setup.LARGEST_SEED);
      shell.panel().show("match3.setup");
      return;
    }
    makeWay();
    model.deal(chosen.withSeed(number.intValue()), null, Origin.RANDOM);
  }

  private void playDaily() {
    makeWay();
    playDaily.accept(Setup.standard(today()));
  }

  private void makeWay() {
    shell.panel().closeSheet();
    shell.notices().dismiss(BoardOpener.TOPIC);
  }

  /** The player's own date as a seed, such as 20260314. */
  private static int today() {
    JSDate now = new JSDate();
    return 10_000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate();
  }
}
