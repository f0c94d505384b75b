package dev.lifeboard.server.board;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.server.picture.Picture;
import java.util.Locale;
import java.util.Optional;

/** Boards of the Life mode, whose text is a pattern file. */
public final class LifeKind implements BoardKind {

  /** RLE lists cells, so beyond this many it may be far larger than the macrocell it came from. */
  private static final int MAX_EXPANDED_CELLS = 2_000_000;

  LifeKind() {}

  @Override
  public void validate(BoardDocument document, int megabytes) {
    PatternReader.read(document.pattern(), ReadOptions.DEFAULT.withMegabytes(megabytes));
  }

  @Override
  public void draw(BoardDocument document, Picture picture, int megabytes) {
    picture.draw(read(document, megabytes).board());
  }

  /** The board as a file under its title; nothing if RLE is asked for and would be too large. */
  public static Optional<String> asFile(BoardDocument document, Format format, int megabytes) {
    PatternFile file = read(document, megabytes);
    boolean expands =
        document.pattern().toUpperCase(Locale.ROOT).contains("[M2]")
            && file.board().cells().roughPopulation() > MAX_EXPANDED_CELLS;
    if (format == Format.RLE && (expands || Format.compactFor(file.board()) != Format.RLE)) {
      return Optional.empty();
    }
    String name = document.title().isEmpty() ? file.name() : document.title();
    return Optional.of(
        format.write(
            new PatternFile(
                file.board(),
                name,
                file.author(),
                file.comments(),
                file.warnings(),
                file.scriptFrame())));
  }

  /** What was stored must open, though it might be refused today. */
  private static PatternFile read(BoardDocument document, int megabytes) {
    return PatternReader.read(
        document.pattern(), ReadOptions.DEFAULT.withMegabytes(megabytes).withLenient(true));
  }
}
