package dev.lifeboard.server.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.server.console.ProgressBar;
import dev.lifeboard.server.console.Terminal;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.text.Messages;
import dev.lifeboard.server.text.PatternNames;
import java.math.BigInteger;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Says what each pattern file is, or what becomes of it. */
@Command(name = "identify", description = "Say what patterns are: kind, period, speed and name.")
final class IdentifyCommand implements Callable<Integer> {
  private static final int PROGRESS_EVERY = 1024;

  @Spec private CommandSpec spec = CommandSpec.create();
  @Mixin private PatternFiles files = new PatternFiles();

  @Option(
      names = "--gens",
      paramLabel = "N",
      converter = GenerationCount.class,
      description = "Look this far ahead, up to 1e9. Default: 100000, or less for a large pattern.")
  private @Nullable BigInteger generations;

  @Override
  public Integer call() {
    boolean json = files.wantJson();
    Analyser analyser = new Analyser(JvmUniverseFactory.create(), () -> System.nanoTime() / 1e6);
    PatternNames names = new PatternNames(json ? "en" : Main.messages().language());
    return files.forEach(
        (file, reports) -> {
          file.warnings().forEach(reports::warn);
          Identification found = identify(analyser, file.board());
          String name = reports.file();
          spec.commandLine()
              .getOut()
              .println(
                  json ? json(name, found, names) : sentence(name, file.board(), found, names));
        });
  }

  private Identification identify(Analyser analyser, Board board) {
    RunLimit effort =
        generations == null
            ? RunLimit.USUAL
            : RunLimit.upTo(
                generations.min(BigInteger.valueOf(RunLimit.MAX_GENERATIONS)).intValue());
    try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr(), Terminal::isOnError)) {
      return analyser.identify(
          board,
          effort,
          done -> {
            if (done % PROGRESS_EVERY == 0) {
              bar.update(BigInteger.valueOf(done), BigInteger.valueOf(effort.generations()));
            }
          });
    }
  }

  private static String json(String file, Identification found, PatternNames names) {
    Motion motion = found.motion();
    ObjectNode line =
        JsonNodeFactory.instance
            .objectNode()
            .put("file", file)
            .put("kind", found.kind().id())
            .put("period", motion == null ? null : Integer.valueOf(motion.period()))
            .put("dx", motion == null ? null : Integer.valueOf(motion.dx()))
            .put("dy", motion == null ? null : Integer.valueOf(motion.dy()))
            .put("apgcode", found.apgcode())
            .put("name", names.of(found.key()))
            .put("generation", found.generation())
            .put("escaping", found.escaping());
    ObjectNode remains = line.putObject("remains");
    for (Census.Tally tally : found.remains()) {
      remains.put(tally.example().apgcode(), tally.count());
    }
    return StatusJson.printable(line.toString());
  }

  private static String sentence(
      String file, Board board, Identification found, PatternNames names) {
    Message summary = found.summary(board.generation());
    String name = names.of(found.key());
    return Messages.printable(file)
        + ": "
        + (name == null ? "" : name + ". ")
        + Main.messages().format(summary)
        + (found.apgcode() == null ? "" : " " + found.apgcode());
  }
}
