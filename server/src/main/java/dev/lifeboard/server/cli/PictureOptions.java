package dev.lifeboard.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.figure.Figure;
import dev.lifeboard.engine.figure.FigureFormat;
import dev.lifeboard.engine.figure.FigureSize;
import dev.lifeboard.engine.figure.FigureStyle;
import dev.lifeboard.engine.figure.Film;
import dev.lifeboard.engine.figure.Generations;
import dev.lifeboard.engine.figure.Pace;
import dev.lifeboard.engine.figure.Palette;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.engine.text.Split;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.picture.GraphicsPen;
import dev.lifeboard.server.picture.Images;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The flags that say how a board is drawn, as a picture, a strip of generations or a film. */
final class PictureOptions {
  static final List<String> FORMATS = List.of("png", "svg", "gif");

  private static final List<String> FOR_FILMS =
      List.of("--frames", "--step", "--fps", "--no-trails");

  @Option(
      names = "--size",
      paramLabel = "PIXELS",
      description = "A picture's longer side, such as 1200, or both sides, such as 1200x630.")
  private String size = "";

  @Option(
      names = "--cell",
      paramLabel = "PIXELS",
      description = "The size of a cell; with --size, the most that it may be.")
  private @Nullable Integer cell;

  @Option(
      names = "--area",
      paramLabel = "X,Y,W,H",
      description = "Show only this box of cells: its top left corner, its width and its height.")
  private @Nullable String area;

  @Option(
      names = {"--colours", "--colors"},
      paramLabel = "NAME",
      description = "print (black on white), light or dark. Default: print for svg, else dark.")
  private @Nullable String colours;

  @Option(names = "--no-grid", description = "Draw no lines between the cells.")
  private boolean noGrid;

  @Option(
      names = "--no-labels",
      description = "Leave out a post's labels and a strip's generations.")
  private boolean noLabels;

  @Option(
      names = "--generations",
      paramLabel = "LIST",
      description =
          "A strip of these, such as 0,30,60 or 0-4 or 0-120:30; for a gif, where it starts.")
  private String generations = "";

  @Option(names = "--columns", paramLabel = "N", description = "The panels in each row of a strip.")
  private @Nullable Integer columns;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "A gif's length. Default: one period, or 60 if there is none.")
  private String frames = "";

  @Option(names = "--step", paramLabel = "N", description = "Generations a frame. Default: 1.")
  private String step = "";

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "Frames a second. Default: 15, or fewer for a short loop.")
  private String rate = "";

  @Option(names = "--no-trails", description = "Show neither age nor trails in a gif.")
  private boolean noTrails;

  /** Draws a file's board as the bytes of a picture, and adds what the person should know. */
  interface Drawer {
    byte[] draw(PatternFile file, List<Message> warnings);
  }

  /**
   * Draws in a format, or gives null if that is not one of a picture. A mistake in the flags is
   * refused here, before any file is read.
   */
  @Nullable Drawer drawer(CommandLine command, String kind) {
    FigureFormat format = FORMATS.contains(kind) ? FigureFormat.withId(kind) : null;
    refuseUnused(command, format);
    if (format == null) {
      return null;
    }
    FigureStyle style = style(command, format);
    Box box = area == null ? null : box(area);
    List<BigInteger> chosen = Generations.parse(generations);
    Pace pace = Pace.parse(frames, step, rate, !noTrails);
    if (format.isFilm() && chosen.size() > 1) {
      throw new InputException("cli.picture.oneStart");
    }
    return (file, warnings) -> {
      UniverseFactory universes = JvmUniverseFactory.create();
      List<Board> boards = Generations.reach(file.board(), chosen, universes);
      if (format.isFilm()) {
        Film film = new Film(file.withBoard(boards.get(0)), box, style, pace, universes);
        if (pace.frames() == 0 && film.period() == 0) {
          warnings.add(Message.of("cli.picture.noPeriod", film.frames()));
        }
        if (film.ignoresEdges()) {
          warnings.add(Message.of("cli.picture.ignoresEdges"));
        }
        return film.gif(GraphicsPen::drawOver, done -> {});
      }
      Figure figure = Figure.of(file, boards, box, style);
      return format == FigureFormat.SVG
          ? figure.svg().getBytes(UTF_8)
          : Images.png(figure.pixels(GraphicsPen::drawOver), figure.width());
    };
  }

  /** A flag that would do nothing is a mistake, such as --generations with a pattern file. */
  private void refuseUnused(CommandLine command, @Nullable FigureFormat format) {
    for (OptionSpec option : command.getParseResult().matchedOptions()) {
      String flag = option.longestName();
      CommandSpec ours = command.getCommandSpec().mixins().get("picture");
      boolean forFilms = FOR_FILMS.contains(flag);
      if (ours != null
          && ours.findOption(flag) != null
          && (format == null || (forFilms && !format.isFilm()))) {
        throw Usage.mistake(
            command, "cli.picture.unused", flag, forFilms ? "gif" : String.join(", ", FORMATS));
      }
    }
  }

  private FigureStyle style(CommandLine command, FigureFormat format) {
    Palette palette =
        Palette.named(
            colours != null
                ? colours.toLowerCase(Locale.ROOT)
                : format == FigureFormat.SVG ? "print" : "dark");
    if (palette == null) {
      throw new InputException("cli.picture.colours", Excerpt.of(String.valueOf(colours)));
    }
    FigureSize sides = FigureSize.parse(size, format);
    return new FigureStyle(
        format,
        new FigureSize(
            sides.width(), sides.height(), count(command, "--cell", cell, format.largestSide)),
        palette,
        !noGrid,
        !noLabels,
        count(command, "--columns", columns, Generations.MOST));
  }

  private static int count(CommandLine command, String flag, @Nullable Integer value, int most) {
    if (value == null) {
      return 0;
    }
    Usage.requireCount(command, flag, value, most);
    return value;
  }

  private static Box box(String text) {
    List<String> parts = Split.parts(text, ",");
    List<BigInteger> numbers =
        parts.stream().map(NumberParser::integer).filter(Objects::nonNull).toList();
    if (parts.size() != 4
        || numbers.size() != 4
        || numbers.get(2).signum() <= 0
        || numbers.get(3).signum() <= 0) {
      throw new InputException("cli.picture.area", Excerpt.of(text));
    }
    return new Box(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
  }
}
