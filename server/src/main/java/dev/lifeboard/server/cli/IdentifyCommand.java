package dev.lifeboard.server.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.CellPeriods;
import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.analysis.Measures;
import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.analysis.RuleRange;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.server.console.ProgressBar;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.text.PatternNames;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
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

  @Option(
      names = "--details",
      description = "Add a periodic object's figures, range of rules and map of cell periods.")
  private boolean details;

  @Override
  public Integer call() {
    boolean json = files.wantJson();
    Analyser analyser = new Analyser(JvmUniverseFactory.create());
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
    try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr())) {
      return analyser.identify(
          board,
          effort,
          done -> {
            if (done % PROGRESS_EVERY == 0) {
              bar.update(done, effort.generations());
            }
          });
    }
  }

  private String json(String file, Identification found, PatternNames names) {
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
    count(found.remains(), line.putObject("remains"));
    count(found.output(), line.putObject("output"));
    if (found.growth() != null) {
      line.put("engines", found.growth().engines());
      ArrayNode streams = line.putArray("streams");
      for (Census.Tally tally : found.output()) {
        Motion ship = tally.example().motion();
        if (ship.moves()) {
          streams
              .addObject()
              .put("apgcode", tally.example().apgcode())
              .put("count", tally.count())
              .put("period", ship.period())
              .put("dx", ship.dx())
              .put("dy", ship.dy());
        }
      }
    }
    if (found.measures() != null) {
      put(found.measures(), line);
    }
    return StatusJson.printable(line.toString());
  }

  private static void count(List<Census.Tally> tallies, ObjectNode counts) {
    for (Census.Tally tally : tallies) {
      String apgcode = tally.example().apgcode();
      counts.put(apgcode, counts.path(apgcode).asInt() + tally.count());
    }
  }

  private void put(Measures measures, ObjectNode line) {
    CellPeriods cells = measures.cellPeriods();
    RuleRange rules = measures.rules();
    line.put("heat", measures.heat())
        .put("volatility", cells == null ? null : Double.valueOf(cells.volatility()))
        .put("strictVolatility", cells == null ? null : Double.valueOf(cells.strictVolatility()))
        .put("mod", measures.mod() == 0 ? null : Integer.valueOf(measures.mod()))
        .put("minPopulation", measures.leastPopulation())
        .put("maxPopulation", measures.greatestPopulation())
        .put("width", measures.width())
        .put("height", measures.height())
        .put("minRule", rules == null ? null : rules.minimum().toString())
        .put("maxRule", rules == null ? null : rules.maximum().toString());
    if (details && cells != null) {
      line.putPOJO("periodMap", cells.map());
    }
  }

  private String sentence(String file, Board board, Identification found, PatternNames names) {
    String name = names.of(found.key());
    StringBuilder text = new StringBuilder(Excerpt.printable(file)).append(": ");
    text.append(name == null ? "" : name + ". ");
    text.append(Main.messages().format(found.summary(board.generation())));
    if (!found.output().isEmpty()) {
      text.append(list("identify.output", found.output(), true, names));
    } else if (found.kind() == Kind.PUFFER) {
      text.append(' ').append(say("identify.trail"));
    } else if (!found.remains().isEmpty() && found.kind() != Kind.SETTLES && name == null) {
      text.append(list("identify.parts", found.remains(), false, names));
    }
    text.append(found.shownCode().isEmpty() ? "" : " " + found.shownCode());
    if (details && found.measures() != null) {
      lines(found.measures()).forEach(line -> text.append("\n  ").append(line));
    }
    return text.toString();
  }

  private static String list(
      String key, List<Census.Tally> tallies, boolean headings, PatternNames names) {
    StringJoiner list = new StringJoiner("; ", " " + say(key) + ": ", ".");
    for (Census.Tally tally : tallies) {
      String apgcode = tally.example().apgcode();
      Motion motion = tally.example().motion();
      list.add(
          tally.count()
              + " × "
              + Objects.requireNonNullElse(names.of(apgcode), apgcode)
              + (headings && motion.moves()
                  ? ", " + Main.messages().format(motion.direction())
                  : ""));
    }
    return list.toString();
  }

  private static List<String> lines(Measures measures) {
    List<String> lines = new ArrayList<>();
    measures.describe().forEach(figure -> lines.add(Main.messages().format(figure)));
    if (measures.rules() != null) {
      lines.add(say("measure.minimum", measures.rules().minimum().toString()));
      lines.add(say("measure.maximum", measures.rules().maximum().toString()));
    }
    CellPeriods cells = measures.cellPeriods();
    if (cells != null && measures.heat() > 0) {
      String column =
          "%" + (Collections.max(cells.counts().keySet()).toString().length() + 1) + "s";
      for (int[] row : cells.map()) {
        lines.add(
            Arrays.stream(row)
                .mapToObj(period -> column.formatted(period == 0 ? "." : period))
                .collect(Collectors.joining()));
      }
    }
    return lines;
  }

  private static String say(String key, Object... values) {
    return Main.messages().format(Message.of(key, values));
  }
}
