package dev.lifeboard.client.life.search.worker;

import dev.lifeboard.client.protocol.search.SoupProtocol;
import dev.lifeboard.client.protocol.search.TrialRequest;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Results;
import dev.lifeboard.engine.experiment.TrialRunner;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.rule.parse.UnknownRule;
import dev.lifeboard.engine.universe.Budget;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int32Array;

/** Answers the commands of Experiments, which share the soup search's worker. */
final class TrialCommands {
  /** Long enough for the messages to cost little, and short enough for a live plot. */
  private static final double BATCH_MILLIS = 150;

  private final UniverseFactory universes;
  private @Nullable TrialRunner latest;

  TrialCommands(UniverseFactory universes) {
    this.universes = universes;
  }

  void register(WorkerHost host) {
    host.answer(SoupProtocol.RUN_TRIALS, this::run);
    host.answer(SoupProtocol.SHOW_TRIAL, this::show);
  }

  private Int32Array run(TrialRequest request) {
    TrialRunner runner = runnerFor(request);
    Results results = new Results(runner.experiment());
    Budget budget = SliceLoop.budget(BATCH_MILLIS);
    for (int run : request.runs.copyToJavaArray()) {
      results.add(run, runner.run(run));
      if (budget.spent()) {
        break;
      }
    }
    return Int32Array.copyFromJavaArray(results.pack());
  }

  private JSString show(TrialRequest request) {
    PatternFile start = PatternFile.of(runnerFor(request).start(request.runs.get(0)));
    return JSString.valueOf(Format.RLE.write(start));
  }

  private TrialRunner runnerFor(TrialRequest request) {
    Experiment experiment = Experiment.parse(request.settings::text);
    if (latest == null || !latest.experiment().equals(experiment)) {
      latest = new TrialRunner(experiment, universes, TrialCommands::builtIn);
    }
    return latest;
  }

  /** The usual refusal asks for a rule's file, which this worker has no way to be given. */
  private static Rule builtIn(String typed) {
    try {
      return RuleParser.parse(typed);
    } catch (InputException refusal) {
      throw UnknownRule.nameIn(refusal.problem()) == null
          ? refusal
          : new InputException("experiment.bad.ruleFile", refusal.problem());
    }
  }
}
