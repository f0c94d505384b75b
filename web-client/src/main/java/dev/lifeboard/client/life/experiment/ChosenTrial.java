package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.OpenRequest;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.search.SoupProtocol;
import dev.lifeboard.client.protocol.search.TrialRequest;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Reading;
import dev.lifeboard.engine.experiment.Results;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;

/** The trial that was picked from the plot or the table: its figures, and its run on the board. */
final class ChosenTrial {
  private final ExperimentModel model;
  private final LifeLink life;
  private final LazyWorker worker = new LazyWorker(ExperimentModel.SCRIPT);

  /** Those that it was picked from. A new experiment has no chosen trial. */
  private @Nullable Results results;

  private int run;
  private boolean opened;
  private @Nullable Message problem;

  ChosenTrial(ExperimentModel model, LifeLink life) {
    this.model = model;
    this.life = life;
  }

  /** A value as people read it, such as "Density 35%". */
  static Message nameOf(Experiment experiment, int value) {
    return Message.of(
        "experiment.name." + experiment.factor().id(),
        experiment.values().get(value).valueOf(experiment.factor()));
  }

  /** Its number, or -1 if there is none. */
  int run() {
    return results != null && results.equals(model.results()) ? run : -1;
  }

  void choose(int trial) {
    results = model.results();
    run = trial;
    opened = false;
    problem = null;
  }

  /** Chooses a trial, unless it is -1, and puts its soup on the board. */
  void open(int trial) {
    if (trial >= 0) {
      choose(trial);
      openAt(0);
    }
  }

  /** The card of its figures. The arrows move to another trial by so many places. */
  View view(IntConsumer move) {
    View words =
        View.of(
            "p",
            View.of("strong").say(() -> run() < 0 ? null : title()),
            View.of("span").say(() -> run() < 0 ? Message.of("experiment.pick") : figures()),
            View.of("span.unseen")
                .say(() -> opened && run() >= 0 ? Message.of("experiment.opened") : null));
    View toEnd =
        Controls.plainButton("button", () -> openAt(reading().lifespan()))
            .say(
                () ->
                    run() < 0
                        ? null
                        : Message.of("experiment.skip", BigInteger.valueOf(reading().lifespan())));
    return View.of(
        "div.trial",
        Controls.iconButton("experiment.previous", "arrow-left", () -> move.accept(-1)),
        words.attr("role", "status"),
        Controls.iconButton("experiment.next", "arrow-right", () -> move.accept(1)),
        Controls.row(Controls.button("experiment.open", () -> openAt(0)), toEnd)
            .visible(() -> run() >= 0),
        Controls.problem(() -> problem));
  }

  private void openAt(int generation) {
    Data settings =
        Data.create()
            .put("seed", Long.toString(experiment().seedOf(run)))
            .put("density", experiment().conditionsOf(run).density().toString());
    Data document = Data.create().put("title", Texts.of(title())).put("settings", settings);
    problem = null;
    worker
        .link()
        .call(SoupProtocol.SHOW_TRIAL, TrialRequest.of(model.settings(), run))
        .chain(
            rle ->
                life.call(
                    PageProtocol.OPEN,
                    OpenRequest.of(document.put("pattern", rle), Origin.PATTERN)))
        .then(
            shown -> {
              opened = true;
              if (generation > 0) {
                life.call(LifeProtocol.GO_TO, JSString.valueOf(Integer.toString(generation)));
              }
            })
        .otherwise(why -> problem = why);
  }

  private Message title() {
    return Message.of(
        "experiment.trial",
        nameOf(experiment(), experiment().valueOf(run)),
        Long.toString(experiment().seedOf(run)));
  }

  private Message figures() {
    Reading reading = reading();
    return Message.of(
        reading.settled() ? "experiment.figures" : "experiment.figures.unsettled",
        BigInteger.valueOf(reading.population()),
        BigInteger.valueOf(reading.lifespan()),
        BigInteger.valueOf(reading.peak()));
  }

  private Experiment experiment() {
    return Objects.requireNonNull(results).experiment();
  }

  private Reading reading() {
    return Objects.requireNonNull(results).reading(run);
  }
}
