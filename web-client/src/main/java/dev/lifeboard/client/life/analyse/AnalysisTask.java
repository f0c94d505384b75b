package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.analysis.AnalysisProtocol;
import dev.lifeboard.client.protocol.analysis.AnalysisRequest;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * Hands a copy of the board to a worker of its own, started when first needed, for one analysis.
 */
final class AnalysisTask<R extends JSObject> {
  private final LifeLink life;
  private final Command<AnalysisRequest, R> command;

  private @Nullable Later<R> awaited;
  private BigInteger progress = BigInteger.ZERO;
  private final LazyWorker worker =
      new LazyWorker(
          "analysis-worker",
          AnalysisProtocol.PROGRESS,
          generations -> progress = BigInteger.valueOf(generations.intValue()));

  AnalysisTask(LifeLink life, Command<AnalysisRequest, R> command) {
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

  /** Analyses the selection, or else the board. A task that is cancelled never answers. */
  Later<R> run(int patience) {
    cancel();
    Later<R> answer = new Later<>();
    awaited = answer;
    progress = BigInteger.ZERO;
    Box selection = life.status().selection();
    life.call(LifeProtocol.BOARD)
        .chain(
            held ->
                answer.equals(awaited)
                    ? worker
                        .link()
                        .call(command, AnalysisRequest.of(held.file, selection, patience))
                    : new Later<R>())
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

  private void finish(Later<R> answer, Runnable ending) {
    if (answer.equals(awaited)) {
      awaited = null;
      ending.run();
    }
  }

  private static Message worded(Message why) {
    return why.key().equals("worker.stopped") ? Message.of("analyse.stopped") : why;
  }
}
