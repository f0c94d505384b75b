package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.cli.files.RuleFolders;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that adds folders in which to look for the files of rule tables. */
final class RulesOption {
  @Option(
      names = "--rules",
      paramLabel = "DIR",
      description = "Also look for .rule files in this folder. May be repeated.")
  private List<File> folders = new ArrayList<>();

  private final RuleFolders finder = new RuleFolders();

  /** For the rule that a pattern names: beside it, and then in the added folders. */
  Function<String, @Nullable String> forPattern(String name) {
    return finder.in(Stream.concat(Stream.of(RuleFolders.beside(name)), added()).toList());
  }

  /** For a rule that is typed: in the added folders, beside these patterns, and then here. */
  Function<String, @Nullable String> forTypedRule(List<String> patterns) {
    Stream<File> others =
        Stream.concat(patterns.stream().map(RuleFolders::beside), Stream.of(new File(".")));
    return finder.in(Stream.concat(added(), others).distinct().toList());
  }

  private Stream<File> added() {
    for (File folder : folders) {
      if (!folder.isDirectory()) {
        throw new InputException("cli.rulesFolder", folder);
      }
    }
    return folders.stream();
  }
}
