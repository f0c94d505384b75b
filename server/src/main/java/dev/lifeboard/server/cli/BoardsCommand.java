package dev.lifeboard.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.files.FileFaults;
import dev.lifeboard.server.files.InputFile;
import dev.lifeboard.server.files.OutputFile;
import dev.lifeboard.server.store.Archive;
import dev.lifeboard.server.store.BoardStore;
import dev.lifeboard.server.store.Database;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The operator's commands on stored boards. All are safe while servers are running. */
@Command(
    name = "boards",
    description = "Back up, move or take down stored boards.",
    footer = EnvironmentDefaults.HELP,
    defaultValueProvider = EnvironmentDefaults.class,
    scope = ScopeType.INHERIT)
final class BoardsCommand {
  @Spec private CommandSpec spec = CommandSpec.create();

  @Command(name = "export", description = "Write every board to a file.")
  void export(
      @Mixin DatabaseOption location,
      @Parameters(paramLabel = "FILE", description = "- for standard output.") String file) {
    try (Database database = location.openExisting()) {
      Archive archive = new Archive(database);
      report(
          "boards.exported",
          file.equals(InputFile.STANDARD)
              ? print(archive)
              : OutputFile.writePrivate(file, true, archive::export));
    }
  }

  @Command(
      name = "import",
      description = "Add the boards of an exported file, with their links and takedowns.")
  void restore(
      @Mixin DatabaseOption location,
      @Parameters(paramLabel = "FILE", description = "- for standard input.") String file) {
    try (InputStream in =
            file.equals(InputFile.STANDARD) ? System.in : Files.newInputStream(Path.of(file));
        Database database = location.open()) {
      Archive.Imported imported =
          new Archive(database).restore(new BufferedReader(new InputStreamReader(in, UTF_8)));
      report("boards.imported", imported.boards(), imported.added());
    } catch (IOException e) {
      throw new InputException("boards.cannotRead", file, FileFaults.describe(e));
    }
  }

  @Command(
      name = "delete",
      description =
          "Take a board down for good: its link answers 410, and it cannot be saved again.")
  void delete(
      @Mixin DatabaseOption location,
      @Parameters(paramLabel = "ID", description = "Its id, or a link to it.") String link) {
    String id = link.replaceFirst("[?#].*", "").replaceFirst(".*/", "").replaceFirst("\\..*", "");
    try (Database database = location.openExisting()) {
      if (!new BoardStore(database).remove(id)) {
        throw new InputException("boards.unknown", Excerpt.of(id), location.describe());
      }
    }
    report("boards.deleted", id);
  }

  private long print(Archive archive) {
    PrintWriter out = spec.commandLine().getOut();
    long boards = archive.export(out);
    if (out.checkError()) {
      throw new InputException("boards.outputFailed");
    }
    return boards;
  }

  private void report(String key, Object... values) {
    spec.commandLine().getErr().println(Main.messages().format(key, values));
  }
}
