package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.search.CatagolueSoup;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.engine.search.Shard;
import dev.lifeboard.engine.search.ShardMerger;
import dev.lifeboard.engine.search.SoupSearch;
import dev.lifeboard.engine.search.Soups;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.server.cli.census.Checkpoint;
import dev.lifeboard.server.cli.census.ResultFile;
import dev.lifeboard.server.cli.census.ResultTable;
import dev.lifeboard.server.cli.census.SoupCensus;
import dev.lifeboard.server.console.ProgressBar;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.text.Sha256;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs seeded soups until they settle and prints what they left, or joins such runs' results. */
@Command(name = "census", description = "Count the objects that random 16x16 soups settle into.")
final class CensusCommand implements Callable<Integer> {

  @Spec private CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--soups",
      paramLabel = "N",
      description = "How many soups, such as 10000 or 1e6.")
  private @Nullable String count;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "An integer that picks the soups. Default: 0.")
  private long seed;

  @Option(
      names = "--symmetry",
      paramLabel = "NAME",
      description = "As Catagolue names it, such as C2_4, D4_+1 or D8_1. Default: C1.")
  private String symmetry = "C1";

  @Option(names = "--rule", paramLabel = "R", description = "Such as B36/S23. Default: B3/S23.")
  private String rule = "B3/S23";

  @Mixin private RulesOption rules = new RulesOption();

  @Mixin private ThreadsOption threadsFlag = new ThreadsOption();

  @Option(names = "--json", description = "Print the counts and sample soups as one line of JSON.")
  private boolean json;

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description = "Keep the result so far in this file, and resume from it.")
  private @Nullable String checkpoint;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Run part I of N, from 1, and print it as JSON for --merge.")
  private @Nullable String shard;

  @Option(
      names = "--merge",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Join the results of all the shards of a search.")
  private List<String> merged = new ArrayList<>();

  @Option(names = "--show", paramLabel = "N", description = "Print soup N, from 0, as RLE.")
  private @Nullable String shown;

  @Option(
      names = "--catagolue",
      paramLabel = "SEED",
      description = "Print the Catagolue soup with this seed or address as RLE.")
  private @Nullable String catagolue;

  @Override
  public Integer call() throws InterruptedException {
    if (!merged.isEmpty()) {
      refuseWith(
          "--merge",
          "--soups",
          "--seed",
          "--symmetry",
          "--rule",
          "--checkpoint",
          "--shard",
          "--show",
          "--catagolue");
      ShardMerger merger = new ShardMerger();
      merged.forEach(name -> merger.add(name, ResultFile.read(name)));
      print(merger.merged());
    } else if (catagolue != null) {
      refuseWith("--catagolue", "--soups", "--seed", "--checkpoint", "--shard", "--show");
      CatagolueSoup soup = CatagolueSoup.parse(catagolue, symmetry(), rule);
      byte[] text = soup.seed().getBytes(StandardCharsets.UTF_8);
      print(soup.file(Sha256.of(text), ruleOf(soup.rule())));
    } else if (shown != null) {
      // The flags of a search are allowed, so that --show can be added to its command.
      BigInteger number = NumberParser.count(shown);
      if (number == null || number.doubleValue() >= (double) Soups.MAX) {
        throw Usage.mistake(spec.commandLine(), "search.show", Excerpt.of(shown), Soups.MAX - 1);
      }
      print(new SoupSearch(JvmUniverseFactory.create(), soups()).file(number.longValue()));
    } else {
      print(search());
    }
    return 0;
  }

  private SearchResult search() throws InterruptedException {
    long total = total();
    int threads = threadsFlag.count();
    Shard part = shard == null ? Shard.WHOLE : shardOf(shard, total);
    long size = Math.min(total, part.size());
    SearchResult empty = new SearchResult(soups(), part);
    Checkpoint file = checkpoint == null ? null : new Checkpoint(checkpoint);
    SearchResult result = file == null ? empty : file.resume(empty, size);
    try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr())) {
      SoupCensus.complete(
          result,
          size,
          threads,
          soFar -> {
            bar.update(soFar.done(), Math.max(1, size));
            if (file != null) {
              file.saveIfDue(soFar);
            }
          });
    }
    if (file != null) {
      file.save(result);
    }
    return result;
  }

  private long total() {
    if (count == null) {
      throw Usage.mistake(spec.commandLine(), "search.nothingAsked");
    }
    BigInteger soups = NumberParser.count(count);
    if (soups == null) {
      throw Usage.mistake(spec.commandLine(), "census.count", Excerpt.of(count));
    }
    Usage.requireCount(spec.commandLine(), "--soups", soups.doubleValue(), Soups.MAX);
    return soups.longValue();
  }

  private Shard shardOf(String text, long total) {
    if (text.matches("[0-9]{1,7}/[0-9]{1,7}")) {
      int index = Integer.parseInt(text.substring(0, text.indexOf('/')));
      int parts = Integer.parseInt(text.substring(text.indexOf('/') + 1));
      if (index >= 1 && index <= parts && parts <= Shard.MAX_COUNT) {
        return new Shard(index, parts, total);
      }
    }
    throw Usage.mistake(
        spec.commandLine(), "search.shard.unread", Excerpt.of(text), Shard.MAX_COUNT);
  }

  private Soups soups() {
    return new Soups(ruleOf(rule).source(), symmetry(), seed);
  }

  private Symmetry symmetry() {
    try {
      return Symmetry.named(symmetry);
    } catch (InputException unknown) {
      throw Usage.mistake(
          spec.commandLine(), unknown.problem().key(), unknown.problem().values().toArray());
    }
  }

  private Rule ruleOf(String text) {
    RuleSpec parsed = RuleSpec.parse(text, rules.forTypedRule(List.of()));
    if (parsed.topology().hasEdges()) {
      throw new InputException("census.infiniteOnly", parsed.rule());
    }
    return parsed.rule().withoutMarks();
  }

  private void print(PatternFile soup) {
    spec.commandLine().getOut().print(Format.RLE.write(soup));
    spec.commandLine().getOut().flush();
  }

  private void print(SearchResult result) {
    CommandLine command = spec.commandLine();
    if (result.unsettledCount() > 0) {
      command
          .getErr()
          .println(
              Main.messages().format("census.unsettled", result.unsettledCount(), result.done()));
    }
    if (json || shard != null) {
      command.getOut().println(ResultFile.json(result));
    } else {
      ResultTable.print(result, Main.messages(), command.getOut());
    }
  }

  private void refuseWith(String flag, String... others) {
    for (String other : others) {
      if (spec.commandLine().getParseResult().hasMatchedOption(other)) {
        throw Usage.mistake(spec.commandLine(), "search.together", flag, other);
      }
    }
  }
}
