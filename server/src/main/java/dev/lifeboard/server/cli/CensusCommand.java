package dev.lifeboard.server.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.server.cli.census.SoupCensus;
import dev.lifeboard.server.cli.census.SoupCensus.Totals;
import dev.lifeboard.server.console.ProgressBar;
import dev.lifeboard.server.console.Terminal;
import dev.lifeboard.server.text.PatternNames;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs seeded soups until they settle, and prints how many of each object they left. */
@Command(name = "census", description = "Count the objects that random 16x16 soups settle into.")
final class CensusCommand implements Callable<Integer> {
  private static final long MAX_SOUPS = 1_000_000_000_000L;
  private static final int MAX_THREADS = 1024;

  @Spec private CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--soups",
      required = true,
      paramLabel = "N",
      description = "How many soups, such as 10000 or 1e6.")
  private String count = "";

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "An integer that picks the soups. Default: 0.")
  private long seed;

  @Option(names = "--rule", paramLabel = "R", description = "Such as B36/S23. Default: B3/S23.")
  private String rule = "B3/S23";

  @Mixin private RulesOption rules = new RulesOption();

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--json", description = "Print the counts as one line of JSON.")
  private boolean json;

  @Override
  public Integer call() throws InterruptedException {
    CommandLine command = spec.commandLine();
    BigInteger soups = NumberParser.count(count);
    if (soups == null) {
      throw new ParameterException(
          command, Main.messages().format("census.count", Excerpt.of(count)));
    }
    OptionRange.require(command, "--soups", soups.doubleValue(), MAX_SOUPS);
    OptionRange.require(command, "--threads", threads, MAX_THREADS);
    RuleSpec parsed = RuleSpec.parse(rule, rules.forTypedRule(List.of()));
    if (parsed.topology().hasEdges()) {
      throw new InputException("census.infiniteOnly", parsed.rule());
    }
    Totals totals;
    try (ProgressBar bar = new ProgressBar(command.getErr(), Terminal::isOnError)) {
      totals =
          SoupCensus.take(
              parsed.rule().withoutMarks(),
              seed,
              soups.longValue(),
              threads,
              done -> bar.update(BigInteger.valueOf(done), soups));
    }
    if (totals.unsettled() > 0) {
      command
          .getErr()
          .println(Main.messages().format("census.unsettled", totals.unsettled(), soups));
    }
    if (json) {
      ObjectNode line = JsonNodeFactory.instance.objectNode().put("soups", soups);
      totals.objects().forEach(line.putObject("objects")::put);
      command.getOut().println(line);
    } else {
      printTable(soups, totals, command.getOut());
    }
    return 0;
  }

  private void printTable(BigInteger soups, Totals totals, PrintWriter out) {
    PatternNames names = new PatternNames(Main.messages().language());
    long all = totals.objects().values().stream().mapToLong(Long::longValue).sum();
    out.println(Main.messages().format("census.heading", soups, all));
    totals
        .objects()
        .forEach(
            (apgcode, count) ->
                out.printf(
                    "%12d %8.3f%%  %-24s %s%n",
                    count, 100.0 * count / all, Objects.toString(names.of(apgcode), ""), apgcode));
  }
}
