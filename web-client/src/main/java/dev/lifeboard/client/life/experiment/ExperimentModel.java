package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.kernel.HelperPool;
import dev.lifeboard.client.protocol.search.SoupProtocol;
import dev.lifeboard.client.protocol.search.TrialRequest;
import dev.lifeboard.client.worker.WorkerLink;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Results;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.typedarrays.Int32Array;

/** Holds the results on show, runs their trials in workers, and saves them as they arrive. */
final class ExperimentModel {
  static final String SCRIPT = "soup-worker";
  private static final double SAVE_MILLIS = 2000;

  /** A plot is drawn whole, so a large one waits this long for each of its points. */
  private static final double MILLIS_PER_POINT = 0.02;

  private final KeptExperiments kept = new KeptExperiments();
  private Data settings = Data.create();
  private @Nullable Results results;
  private List<WorkerLink> workers = List.of();
  private @Nullable Message problem;
  private int revision;
  private double revisedAt;
  private double savedAt;
  private int savedTrials;

  private boolean unsaved;

  ExperimentModel() {
    Browser.onVisibilityChange(
        () -> {
          if (isRunning()) {
            save();
          }
        });
  }

  /**
   * Takes up the stored results of these settings, or else the newest. It completes whatever goes
   * wrong.
   */
  Later<Boolean> restore(Data typed) {
    return kept.load()
        .map(
            loaded -> {
              if (kept.size() > 0) {
                adopt(kept.indexOf(typed) < 0 ? kept.settings(kept.size() - 1) : typed);
              }
              return loaded;
            })
        .recover(why -> Later.of(false));
  }

  KeptExperiments kept() {
    return kept;
  }

  /** Shows the results of an earlier experiment. */
  void show(Data typed) {
    problem = null;
    Later.of(typed).map(this::adopt).otherwise(why -> problem = why);
  }

  @Nullable Results results() {
    return results;
  }

  /** Those of the results, as they were typed. */
  Data settings() {
    return settings;
  }

  /** Changes whenever the results should be drawn again. */
  int revision() {
    return revision;
  }

  boolean isRunning() {
    return !workers.isEmpty();
  }

  @Nullable Message problem() {
    return problem == null && unsaved ? Message.of("experiment.unsaved") : problem;
  }

  /** Whether running these settings would go on from the results so far. */
  boolean continues(Data typed) {
    return results != null && !results.isComplete() && typed.json().equals(settings.json());
  }

  /** The last results stay until a worker has accepted the settings, which completes this. */
  Later<Int32Array> run(Data typed) {
    problem = null;
    List<WorkerLink> team = new ArrayList<>();
    while (team.size() < HelperPool.cores()) {
      team.add(new WorkerLink(SCRIPT));
    }
    workers = team;
    return team.get(0)
        .call(SoupProtocol.RUN_TRIALS, TrialRequest.of(typed))
        .then(accepted -> supply(adopt(typed)))
        .otherwise(this::fail);
  }

  /** Ends the workers at once, and keeps the results so far. */
  void stop() {
    List<WorkerLink> team = workers;
    workers = List.of();
    team.forEach(WorkerLink::stop);
    revision++;
    save();
  }

  /** The same settings give the same readings, so any that are kept need not be run again. */
  private Results adopt(Data typed) {
    results = new Results(Experiment.parse(typed::text));
    int earlier = kept.indexOf(typed);
    if (earlier >= 0) {
      results.unpack(kept.readings(earlier));
    }
    savedTrials = results.done();
    settings = typed;
    revision++;
    return results;
  }

  private void supply(Results growing) {
    if (growing.isComplete()) {
      stop();
      return;
    }
    List<TrialQueue.Runner> team = new ArrayList<>();
    for (WorkerLink worker : workers) {
      team.add(
          (runs, whenDone) ->
              worker
                  .call(SoupProtocol.RUN_TRIALS, TrialRequest.of(settings, runs))
                  .then(readings -> whenDone.accept(readings.copyToJavaArray()))
                  .otherwise(this::fail));
    }
    new TrialQueue(growing, team, () -> hear(growing)).supply();
  }

  private void hear(Results growing) {
    double now = Performance.now();
    if (growing.isComplete()) {
      stop();
      return;
    }
    if (now - revisedAt >= MILLIS_PER_POINT * growing.done()) {
      revisedAt = now;
      revision++;
    }
    if (now - savedAt >= SAVE_MILLIS) {
      save();
    }
  }

  private void fail(Message why) {
    if (isRunning()) {
      stop();
      problem = why.key().equals("worker.stopped") ? Message.of("experiment.stopped") : why;
    }
  }

  private void save() {
    savedAt = Performance.now();
    if (results != null && (unsaved || results.done() > savedTrials)) {
      savedTrials = results.done();
      kept.save(settings, results.pack())
          .then(saved -> unsaved = false)
          .otherwise(why -> unsaved = true);
    }
  }
}
