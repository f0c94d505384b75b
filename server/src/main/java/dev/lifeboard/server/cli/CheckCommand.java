package dev.lifeboard.server.cli;

import dev.lifeboard.engine.check.RunChecker;
import dev.lifeboard.engine.check.Verdict;
import dev.lifeboard.engine.format.PrintedBoard;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.format.RuleAndEdges;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.cli.files.InputFile;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Reads the generations that another program printed, and says whether they are right. */
@Command(name = "check", description = "Find the first mistake in another program's generations.")
final class CheckCommand implements Callable<Integer> {
  private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)(\\d+)\\D*$");

  @Spec private CommandSpec spec = CommandSpec.create();

  @Mixin private BoardOptions options = new BoardOptions();

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Boards one after another, or a file for each; - is standard input.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--every",
      paramLabel = "K",
      converter = GenerationCount.class,
      description = "The generations between two boards. Default: as their headings say, or 1.")
  private @Nullable BigInteger every;

  @Option(names = "--json", description = "Print the answer as one line of JSON.")
  private boolean json;

  private final List<PrintedBoard> boards = new ArrayList<>();

  /** The file of each board. */
  private final List<String> sources = new ArrayList<>();

  private boolean right;

  @Override
  public Integer call() {
    CommandLine command = spec.commandLine();
    if (every != null && every.signum() == 0) {
      throw Usage.mistake(command, "run.every");
    }
    RuleAndEdges named = options.ruleAndEdges(names);
    Set<String> warned = new HashSet<>();
    for (String name : names) {
      FileProblems reports = new FileProblems(command, name, json);
      if (reports.attempt(() -> read(reports, options.readOptions(name, named), warned)) != 0) {
        return Main.BAD_INPUT;
      }
    }
    orderByNumbersInNames();
    new FileProblems(command, names.get(0), json).attempt(() -> check(named));
    return right ? 0 : Main.BAD_INPUT;
  }

  private void read(FileProblems reports, ReadOptions reading, Set<String> warned) {
    List<PrintedBoard> found = InputFile.readAll(reports.file(), reading);
    boards.addAll(found);
    sources.addAll(Collections.nCopies(found.size(), reports.file()));
    for (PrintedBoard board : found) {
      for (Message warning : board.file().warnings()) {
        if (warned.add(warning.key())) {
          reports.warn(warning);
        }
      }
    }
  }

  /** With a numbered file for each board, those are the generations. A shell puts 10 before 2. */
  private void orderByNumbersInNames() {
    SortedMap<BigInteger, Integer> byNumber = new TreeMap<>();
    for (int index = 0; index < names.size(); index++) {
      Matcher number = LAST_NUMBER.matcher(OutputName.stemOf(names.get(index)));
      if (number.find()) {
        byNumber.put(new BigInteger(number.group(1)), index);
      }
    }
    if (byNumber.size() == names.size() && boards.size() == names.size()) {
      List<PrintedBoard> given = List.copyOf(boards);
      boards.clear();
      sources.clear();
      byNumber.forEach(
          (number, index) -> {
            PrintedBoard board = given.get(index);
            boolean known = board.label() != null || board.file().board().generation().signum() > 0;
            boards.add(known ? board : board.labelled(number));
            sources.add(names.get(index));
          });
    }
  }

  private void check(RuleAndEdges named) {
    Verdict verdict = RunChecker.check(boards, named, every, JvmUniverseFactory.create());
    right = verdict.isRight();
    CheckReport report = new CheckReport(sources.get(right ? 0 : verdict.right()), boards, verdict);
    (json ? List.of(report.json()) : report.lines()).forEach(spec.commandLine().getOut()::println);
  }
}
