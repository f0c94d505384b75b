package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.cli.files.InputFile;
import dev.lifeboard.server.cli.files.OutputFile;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags of a command that writes many boards, each to a file or all to standard output. */
final class OutputOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Write the cells there, in the format of its extension; - prints them. For many files,"
              + " put {name} in it, and {gen} in run or {seed} in soup.")
  private @Nullable String out;

  @Option(
      names = "--format",
      paramLabel = "ID",
      completionCandidates = Export.Extensions.class,
      description = "Print the cells, or write them to --out, as ${COMPLETION-CANDIDATES}.")
  private @Nullable String format;

  @Option(
      names = "--force",
      description =
          "Replace an existing file, and write a format in which the pattern would run otherwise.")
  private boolean force;

  private final Set<String> said = new HashSet<>();
  private boolean printedAny;

  /** Whether either flag asks for the cells. */
  boolean isAsked() {
    return isNamed() || format != null;
  }

  boolean isNamed() {
    return out != null;
  }

  boolean isPrinted() {
    return isAsked() && !toFiles();
  }

  private boolean toFiles() {
    return !name().template().equals(InputFile.STANDARD);
  }

  private OutputName name() {
    return new OutputName(Objects.requireNonNullElse(out, InputFile.STANDARD));
  }

  /** Refuses an unknown part or format, or a plain name that is taken, before any work is done. */
  void prepare(List<String> known) {
    for (String part : name().parts()) {
      if (!known.contains(part)) {
        String choice = known.stream().map(OutputOptions::braced).collect(Collectors.joining(", "));
        throw Usage.mistake(spec.commandLine(), "run.unknownPart", braced(part), choice);
      }
    }
    export(name().template());
  }

  /** Refuses a file's name that has none of the parts that would tell the boards apart. */
  void requirePart(String key, String... parts) {
    if (toFiles() && Collections.disjoint(name().parts(), List.of(parts))) {
      throw Usage.mistake(spec.commandLine(), key, braced(parts[0]));
    }
  }

  /** Refuses inputs whose results would share a file. */
  void requireApart(List<String> inputs) {
    if (toFiles() && inputs.size() > 1) {
      requirePart("run.oneOutput", OutputName.NAME);
      Map<String, String> byStem = new HashMap<>();
      for (String input : inputs) {
        String other = byStem.put(OutputName.stemOf(input), input);
        if (other != null) {
          throw Usage.mistake(spec.commandLine(), "run.sameName", other, input);
        }
      }
    }
  }

  /** The place for the board that has these parts. The folders of a name with parts are made. */
  Export to(Map<String, ?> parts) {
    String filled = name().filled(parts);
    if (!filled.equals(name().template())) {
      OutputFile.makeFolders(filled);
    }
    return export(filled);
  }

  private Export export(String name) {
    return new Export(spec.commandLine(), name, format, force);
  }

  /** Writes a board, and returns what it lost. A blank line parts boards that are printed. */
  List<Message> write(Export export, PatternFile file) {
    if (printedAny && !export.isBinary()) {
      spec.commandLine().getOut().print("\n");
    }
    List<Message> losses = export.write(file);
    printedAny = !toFiles();
    boolean inName = name().parts().contains(OutputName.GENERATION);
    return losses.stream().filter(loss -> !inName || !isGenerationLost(loss)).toList();
  }

  static boolean isGenerationLost(Message loss) {
    return loss.key().equals("format.loses.generation");
  }

  /** Thousands of boards lose the same things, so each kind of loss is told once. */
  List<Message> notYetSaid(List<Message> losses) {
    return losses.stream().filter(loss -> said.add(loss.key())).toList();
  }

  private static String braced(String part) {
    return "{" + part + "}";
  }
}
