package dev.lifeboard.client.life.search;

import dev.lifeboard.client.kernel.HelperPool;
import dev.lifeboard.client.protocol.analysis.TallyReport;
import dev.lifeboard.client.protocol.search.SoupProtocol;
import dev.lifeboard.client.protocol.search.SoupRequest;
import dev.lifeboard.client.worker.WorkerLink;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.search.Soups;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Performance;

/** Runs a search in a worker for each core, until it is stopped or fails. */
final class WorkerTeam {
  static final String SCRIPT = "soup-worker";

  private final StoredSearch search;
  private final SearchRun run;
  private final Consumer<Message> onFailure;
  private final List<WorkerLink> workers = new ArrayList<>();
  private boolean stopped;

  WorkerTeam(StoredSearch search, Consumer<Message> onFailure) {
    this.search = search;
    this.onFailure = onFailure;
    run = new SearchRun(search.result(), Performance::now);
    while (workers.size() < HelperPool.cores()) {
      workers.add(new WorkerLink(SCRIPT));
    }
    workers
        .get(0)
        .call(SoupProtocol.TRIAL, SoupRequest.of(search.result().soups(), 0, 0, ""))
        .then(settles -> workers.forEach(this::employ))
        .otherwise(this::fail);
  }

  double soupsPerSecond() {
    return run.soupsPerSecond();
  }

  int size() {
    return workers.size();
  }

  void stop() {
    stopped = true;
    workers.forEach(WorkerLink::stop);
    search.save(false);
  }

  private void employ(WorkerLink worker) {
    Soups soups = search.result().soups();
    run.employ(
        (batch, whenDone) ->
            worker
                .call(SoupProtocol.RUN, SoupRequest.of(soups, batch.first(), batch.end(), ""))
                .then(
                    report -> {
                      for (TallyReport example : report.examples) {
                        search.addExample(example);
                      }
                      whenDone.accept(report.result());
                      search.saveIfDue();
                    })
                .otherwise(this::fail));
  }

  private void fail(Message why) {
    if (!stopped) {
      onFailure.accept(why.key().equals("worker.stopped") ? Message.of("search.stopped") : why);
    }
  }
}
