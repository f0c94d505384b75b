package dev.lifeboard.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.server.files.InputFile;
import dev.lifeboard.server.files.OutputFile;
import dev.lifeboard.server.preview.Picture;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** A place to write a board to, in the format that its name or a flag asks for. */
final class Export {
  private static final String PNG = "png";
  private static final int USUAL_SIDE = 1600;
  private static final int LARGEST_SIDE_BITS = 12;
  private static final int LARGEST_CELL = 32;

  private final CommandLine command;
  private final String name;

  /** Null for a picture. */
  private final @Nullable Format format;

  /** Refuses an unknown format as bad usage, before any work is done for it. */
  Export(CommandLine command, String name, @Nullable String formatFlag) {
    this.command = command;
    this.name = name;
    String usual = isStandardOutput() ? Format.RLE.extension() : OutputFile.extension(name);
    String kind = formatFlag == null ? usual : formatFlag;
    this.format = named(kind);
    if (format == null && (!kind.equals(PNG) || isStandardOutput())) {
      throw new ParameterException(
          command,
          Main.messages()
              .format(
                  "cli.format",
                  formatFlag == null ? name : formatFlag,
                  String.join(", ", new Extensions())));
    }
  }

  /** The format with this extension or id. */
  private static @Nullable Format named(String name) {
    String extension = name.equals("life") ? Format.LIFE_106.extension() : name;
    return Format.written().stream()
        .filter(format -> format.extension().equals(extension))
        .findFirst()
        .orElse(Format.withId(name));
  }

  boolean isStandardOutput() {
    return name.equals(InputFile.STANDARD);
  }

  /** Writes the file, and returns what its format has lost. */
  List<Message> write(PatternFile file) {
    if (format == null) {
      OutputFile.write(name, png(file.board()));
      return List.of();
    }
    String text = format.write(file);
    if (isStandardOutput()) {
      command.getOut().print(text);
    } else {
      OutputFile.write(name, text.getBytes(UTF_8));
    }
    return format.losses(file);
  }

  /** A picture of the board's own shape, with a whole number of pixels to a cell if they fit. */
  private static byte[] png(Board board) {
    Box area = Objects.requireNonNullElse(board.extent(), Box.of(0, 0, 1, 1));
    BigInteger longest = area.width().max(area.height());
    int shrink = longest.subtract(BigInteger.ONE).shiftRight(LARGEST_SIDE_BITS).bitLength();
    int zoom = (int) Math.max(1, Math.min(LARGEST_CELL, USUAL_SIDE / longest.doubleValue()));
    Picture picture =
        new Picture(pixels(area.width(), shrink, zoom), pixels(area.height(), shrink, zoom));
    picture.drawField(area);
    picture.drawCells(area, board.cells(), Picture.ALIVE);
    return picture.png();
  }

  private static int pixels(BigInteger cells, int shrink, int zoom) {
    int samples = cells.subtract(BigInteger.ONE).shiftRight(shrink).intValue() + 1;
    return samples * zoom + 2 * Picture.MARGIN;
  }

  /** The extensions of the formats that are text, for help and errors. */
  static final class Extensions implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Format.written().stream().map(Format::extension).iterator();
    }
  }
}
