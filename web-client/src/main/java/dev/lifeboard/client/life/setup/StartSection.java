package dev.lifeboard.client.life.setup;

import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.Inputs;
import dev.lifeboard.client.life.session.Preset;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.CellPicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Slider;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.pattern.SeededRandom;

/** Offers the ways to begin: a soup from a density and a seed, a preset, or an empty field. */
public final class StartSection {
  private static final int MIN_DENSITY = 5;
  private static final int MAX_DENSITY = 60;
  private static final int SAMPLE_SIDE = 12;
  private static final int SAMPLE_SEED = 3;

  private final Simulation simulation;
  private final PresetAdvice advice;
  private final View view;
  private int density = 30;

  public StartSection(LifeContext life) {
    simulation = life.simulation();
    advice = new PresetAdvice(life);
    View why = Controls.problem(() -> life.status().problem(Input.DENSITY, Input.SEED));
    Field percent = field("life.density.field", Input.DENSITY, why).unit("life.density.unit");
    percent.input().attr("inputmode", "decimal");
    Slider slider =
        new Slider(
            "life.density",
            MIN_DENSITY,
            MAX_DENSITY,
            this::density,
            moved -> simulation.type(Input.DENSITY, Integer.toString(moved)));
    view =
        Controls.section(
            "life.start",
            tiles(),
            View.of(
                "div.density",
                slider
                    .worded(
                        () -> simulation.text(Input.DENSITY).replace('%', ' ').trim() + "%",
                        percent)
                    .view(),
                sample()),
            PendingNote.of(simulation, "life.pending.soup")
                .visible(() -> life.status().report().soupPending),
            Controls.row(
                field("life.seed", Input.SEED, why).numeric().unit("life.seed.unit").view(),
                Controls.button("life.randomise", "dices", this::randomise).styled("snug")),
            why);
  }

  public View view() {
    return view;
  }

  private Field field(String key, Input input, View why) {
    return simulation.field(key, input, why).onEnter(() -> PendingNote.apply(simulation));
  }

  /** While the field holds no density, the slider stays where it was. */
  private int density() {
    double typed = Inputs.percentIn(simulation.text(Input.DENSITY));
    density = Double.isNaN(typed) ? density : (int) (typed + 0.5);
    return density;
  }

  /** A patch of soup, as the board itself does not change until the density is applied. */
  private View sample() {
    View frame = View.of("div.density-sample");
    return frame.watch(
        this::density, percent -> frame.clear().add(CellPicture.of(sampleRows(percent))));
  }

  /** The same cells at every density, so that they fill in as the slider moves. */
  private static String sampleRows(int percent) {
    SeededRandom random = new SeededRandom(SAMPLE_SEED);
    StringBuilder rows = new StringBuilder();
    for (int cell = 0; cell < SAMPLE_SIDE * SAMPLE_SIDE; cell++) {
      rows.append(cell > 0 && cell % SAMPLE_SIDE == 0 ? "/" : "")
          .append(random.nextInt(100) < percent ? 'O' : '.');
    }
    return rows.toString();
  }

  private void randomise() {
    simulation.randomise();
  }

  private View tiles() {
    View tiles = View.of("div.tiles");
    for (Preset preset : Preset.values()) {
      View picture = CellPicture.of(preset.picture());
      tiles.add(tile("life.preset." + preset.key(), picture, () -> advice.place(preset)));
    }
    return tiles.add(
        tile("ui.clear", Controls.icon("trash-2"), () -> simulation.run(LifeProtocol.CLEAR)));
  }

  private static View tile(String key, View picture, Runnable action) {
    return Controls.plainButton("tile", action)
        .add(View.of("span.tile-picture", picture), View.of("span").say(key));
  }
}
