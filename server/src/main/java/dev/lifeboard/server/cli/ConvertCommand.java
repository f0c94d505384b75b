package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.PatternFile;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a pattern file again in another format, or draws it. */
@Command(
    name = "convert",
    description = "Convert a pattern to the format of OUT's extension, or draw it.")
final class ConvertCommand implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();

  @Mixin private BoardOptions board = new BoardOptions();

  @Parameters(
      index = "0",
      paramLabel = "IN",
      description = "A pattern in any format; - is standard input.")
  private String input = "";

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      completionCandidates = Export.Extensions.class,
      description =
          "Ends in ${COMPLETION-CANDIDATES}, png, svg or gif, and perhaps .gz; - is standard output.")
  private String output = "";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "One of those endings, whatever OUT is called.")
  private @Nullable String format;

  @Option(
      names = "--force",
      description =
          "Replace an existing file, and write a format in which the pattern would run otherwise.")
  private boolean force;

  @Mixin private PictureOptions picture = new PictureOptions();

  @Override
  public Integer call() {
    Export export = new Export(spec.commandLine(), output, format, force, picture);
    Function<String, PatternFile> reader = board.reader(List.of(input));
    FileProblems reports = new FileProblems(spec.commandLine(), input);
    return reports.attempt(
        () -> {
          PatternFile file = reader.apply(input);
          file.warnings().forEach(reports::warn);
          export.write(file).forEach(new FileProblems(spec.commandLine(), output)::warn);
        });
  }
}
