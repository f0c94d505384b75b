package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.cli.files.FileFaults;
import dev.lifeboard.server.cli.files.InputFile;
import dev.lifeboard.server.cli.files.OutputFile;
import dev.lifeboard.server.store.Archive;
import dev.lifeboard.server.store.Database;
import dev.lifeboard.server.store.Database.Use;
import dev.lifeboard.server.store.Takedown;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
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
    try (Database database = location.open(Use.READ)) {
      Archive archive = new Archive(database);
      String source = database.location().describe();
      boolean replaces = !file.equals(InputFile.STANDARD) && OutputFile.exists(file);
      if (replaces) {
        checkReplaceable(file, archive, source);
      }
      long boards =
          file.equals(InputFile.STANDARD)
              ? print(archive)
              : OutputFile.writePrivate(file, replaces, archive::export);
      report(Message.of("boards.exported", boards, source));
    }
  }

  @Command(
      name = "import",
      description = "Add the boards of an exported file, with their links and takedowns.")
  int restore(
      @Mixin DatabaseOption location,
      @Parameters(paramLabel = "FILE", description = "- for standard input.") String file) {
    try (BufferedReader in = InputFile.lines(file);
        Database database = location.open(Use.SAVE)) {
      Archive.Imported imported = new Archive(database).restore(in);
      imported.faults().forEach(this::report);
      report(Message.of("boards.imported", imported.boards(), imported.added(), imported.mended()));
      return imported.faults().isEmpty() ? 0 : Main.BAD_INPUT;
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
    try (Database database = location.open(Use.REMOVE)) {
      Takedown done =
          Takedown.of(database, id)
              .orElseThrow(
                  () ->
                      new InputException(
                          "boards.unknown", Excerpt.of(id), database.location().describe()));
      done.removed().forEach(board -> report(Message.of("boards.deleted", board)));
      done.left().forEach(board -> report(Message.of("boards.copyLeft", board)));
    }
  }

  /** Only an empty file, or a backup that has nothing which the new one would lack. */
  private static void checkReplaceable(String file, Archive archive, String source) {
    if (new File(file).length() == 0) {
      return;
    }
    long missing;
    try (BufferedReader in = InputFile.lines(file)) {
      missing = archive.countMissing(in);
    } catch (InputException e) {
      throw new InputException("boards.notReplaced", file, e.problem());
    } catch (IOException e) {
      throw new InputException("boards.cannotRead", file, FileFaults.describe(e));
    }
    if (missing > 0) {
      throw new InputException("boards.wouldLose", file, missing, source);
    }
  }

  private long print(Archive archive) {
    PrintWriter out = spec.commandLine().getOut();
    long boards = archive.export(out);
    if (out.checkError()) {
      throw new InputException("boards.outputFailed");
    }
    return boards;
  }

  private void report(Message message) {
    spec.commandLine().getErr().println(Main.messages().format(message));
  }
}
