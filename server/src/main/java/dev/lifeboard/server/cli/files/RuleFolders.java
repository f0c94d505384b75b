package dev.lifeboard.server.cli.files;

import dev.lifeboard.engine.format.FileName;
import dev.lifeboard.engine.message.InputException;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a rule's file in folders. The name is only ever compared with those of the files that are
 * there, so it cannot lead anywhere else.
 */
public final class RuleFolders {
  /** A run over thousands of patterns lists their folder once. */
  private final Map<File, List<File>> listed = new HashMap<>();

  /** The folder of a pattern's file, or the working one for standard input. */
  public static File beside(String pattern) {
    return Objects.requireNonNullElse(new File(pattern).getParentFile(), new File("."));
  }

  /** Gives the text of a named rule's file from the first folder that has one, or null. */
  public Function<String, @Nullable String> in(List<File> folders) {
    return name ->
        folders.stream()
            .flatMap(
                folder ->
                    Stream.concat(
                        named(folder, name::equals), named(folder, name::equalsIgnoreCase)))
            .findFirst()
            .map(RuleFolders::textOf)
            .orElse(null);
  }

  private Stream<File> named(File folder, Predicate<String> isName) {
    return listed.computeIfAbsent(folder, RuleFolders::ruleFilesIn).stream()
        .filter(file -> isName.test(FileName.of(file.getName()).stem()));
  }

  private static List<File> ruleFilesIn(File folder) {
    File[] files = folder.listFiles(file -> FileName.of(file.getName()).isRule() && file.isFile());
    return files == null ? List.of() : Stream.of(files).sorted().toList();
  }

  private static String textOf(File file) {
    try {
      return InputFile.read(file.getPath(), text -> text);
    } catch (InputException refusal) {
      throw new InputException("format.files.in", file.getPath(), refusal.problem());
    }
  }
}
