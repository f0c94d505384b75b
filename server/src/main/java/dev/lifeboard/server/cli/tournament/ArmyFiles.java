package dev.lifeboard.server.cli.tournament;

import dev.lifeboard.engine.battle.Arena;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Army;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.GridComments;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.engine.format.FileName;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.cli.files.FileFaults;
import dev.lifeboard.server.cli.files.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the armies in a folder, and reads each for an arena. */
public final class ArmyFiles {
  private static final Set<String> LEFT_BY_WINDOWS = Set.of("thumbs.db", "desktop.ini");

  private static final String ENDINGS = "(?i)(\\.(txt|csv|tsv|gz|rle|mcl?|cells|life?|npy))+$";

  private ArmyFiles() {}

  /** The folder's files in the order of their names, less hidden ones. */
  public static List<String> in(String folder) {
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      return files
          .filter(file -> Files.isRegularFile(file) && !isHidden(file.getFileName().toString()))
          .map(Path::toString)
          .sorted()
          .toList();
    } catch (IOException failure) {
      throw new InputException("file.cannotRead", FileFaults.describe(failure));
    }
  }

  private static boolean isHidden(String name) {
    return name.startsWith(".") || LEFT_BY_WINDOWS.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Reads a grid or a Life pattern. Its army has the name that the grid gives, or the file's. */
  public static Army read(String file, Arena arena, Consumer<Message> warnings) {
    // Only endings go, so that "Ana M. Ruiz.txt" keeps its whole name.
    String stem = Path.of(file).getFileName().toString().replaceFirst(ENDINGS, "");
    if (FileName.of(file).isPattern()) {
      PatternFile pattern = InputFile.read(file);
      pattern.warnings().forEach(warnings);
      return arena.admit(stem, Armies.of(pattern.board().withoutMarks().cells(), Colour.RED));
    }
    return InputFile.read(file, text -> fromGrid(text, stem, arena, warnings));
  }

  private static Army fromGrid(String text, String stem, Arena arena, Consumer<Message> warnings) {
    Armies grid = GridReader.read(text);
    String name =
        GridComments.names(text).of(grid.count(Colour.RED) > 0 ? Colour.RED : Colour.BLUE);
    Army army = arena.admit(name.isEmpty() ? stem : name, grid);
    Terms terms = arena.blank().terms();
    Terms own = GridComments.terms(text, terms);
    if (!own.rule().equals(terms.rule()) || own.torus() != terms.torus()) {
      warnings.accept(Message.of("tournament.otherTerms", own.rule().rule(), own.edges()));
    }
    if (grid.width() != army.cells().width() || grid.height() != army.cells().height()) {
      warnings.accept(Message.of("tournament.moved", grid.width(), grid.height()));
    }
    return army;
  }
}
