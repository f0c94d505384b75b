package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Hands a copy of the board to a worker of its own, started when first needed, for one analysis.
 */
final class AnalysisTask {
  private final LifeLink life;
  private final String command;

  private @Nullable Later<Data> awaited;
  private BigInteger progress = BigInteger.ZERO;
  private final LazyWorker worker =
      new LazyWorker("analysis-worker", report -> progress = report.big("generations"));

  AnalysisTask(LifeLink life, String command) {
    this.life = life;
    this.command = command;
  }

  boolean isBusy() {
    return awaited != null;
  }

  /** How many generations the analysis has looked ahead so far. */
  BigInteger progress() {
    return progress;
  }

  /** Analyses the selection, or else the board. An errand that is cancelled never answers. */
  Later<Data> run(Data order) {
    cancel();
    Later<Data> answer = new Later<>();
    awaited = answer;
    progress = BigInteger.ZERO;
    if (life.status().selection() != null) {
      order.put("selection", life.status().data().child("selection"));
    }
    life.call("document", Data.create())
        .chain(
            held ->
                answer.equals(awaited)
                    ? worker.link().call(command, order.put("file", held.child("file")))
                    : new Later<Data>())
        .then(result -> finish(answer, () -> answer.complete(result)))
        .otherwise(why -> finish(answer, () -> answer.fail(worded(why))));
    return answer;
  }

  void cancel() {
    if (awaited != null) {
      awaited = null;
      worker.stop();
    }
  }

  private void finish(Later<Data> answer, Runnable ending) {
    if (answer.equals(awaited)) {
      awaited = null;
      ending.run();
    }
  }

  private static Message worded(Message why) {
    return why.key().equals("worker.stopped") ? Message.of("analyse.stopped") : why;
  }
}
