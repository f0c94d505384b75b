package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.kernel.HelperPool;
import dev.lifeboard.client.protocol.search.SoupProtocol;
import dev.lifeboard.client.protocol.search.TrialRequest;
import dev.lifeboard.client.storage.SavedSearches;
import dev.lifeboard.client.worker.WorkerLink;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Results;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * Holds the latest experiment's results, runs its trials in workers, and keeps it over a reload.
 */
final class ExperimentModel {
  static final String SCRIPT = "soup-worker";
  private static final String RECORD = "experiment";
  private static final double SAVE_MILLIS = 2000;

  /** A plot is drawn whole, so a large one waits this long for each of its points. */
  private static final double MILLIS_PER_POINT = 0.02;

  private Data settings = Data.create();
  private @Nullable Results results;
  private List<WorkerLink> workers = List.of();
  private @Nullable Message problem;
  private int revision;
  private double revisedAt;
  private double savedAt;

  /** What is stored could not be read, and so must not be written over. */
  private boolean unreadable;

  private boolean unsaved;

  ExperimentModel() {
    Browser.onVisibilityChange(
        () -> {
          if (isRunning()) {
            save();
          }
        });
  }

  /** Takes up the stored results, if there are any. It completes whatever goes wrong. */
  Later<Boolean> restore() {
    return SavedSearches.load(RECORD)
        .map(
            saved -> {
              if (!saved.isEmpty()) {
                adopt(saved.child("settings")).unpack(saved.ints("readings"));
              }
              return false;
            })
        .recover(why -> Later.of(true))
        .then(failed -> unreadable = failed);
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
        .then(accepted -> supply(continues(typed) ? Objects.requireNonNull(results) : adopt(typed)))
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

  private Results adopt(Data typed) {
    results = new Results(Experiment.parse(typed::text));
    settings = typed;
    revision++;
    return results;
  }

  private void supply(Results growing) {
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
    unsaved = unreadable && results != null;
    if (results != null && !unreadable) {
      SavedSearches.save(
              RECORD, Data.create().put("settings", settings).put("readings", results.pack()))
          .otherwise(why -> unsaved = true);
    }
  }
}
