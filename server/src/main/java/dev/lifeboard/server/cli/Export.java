package dev.lifeboard.server.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.cli.files.InputFile;
import dev.lifeboard.server.cli.files.OutputFile;
import dev.lifeboard.server.console.StandardOutput;
import dev.lifeboard.server.picture.BoardImage;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** A place to write a board to, in the format that its name or a flag asks for. */
final class Export {
  private static final String PNG = "png";

  private final CommandLine command;
  private final String name;
  private final boolean force;

  /** Null for a picture. */
  private final @Nullable Format format;

  /** Refuses an unknown format, or a name that is taken, before any work is done for it. */
  Export(CommandLine command, String name, @Nullable String formatFlag, boolean force) {
    this.force = force;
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
    if (!force && !isStandardOutput() && OutputFile.exists(name)) {
      throw new InputException("file.exists", name);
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
      OutputFile.writeResult(name, BoardImage.png(file.board()), force);
      return List.of();
    }
    List<Message> changes = format.changes(file.board());
    if (!force && !changes.isEmpty()) {
      throw new InputException(
          "cli.changes",
          changes.stream().map(Main.messages()::format).collect(Collectors.joining(" ")));
    }
    String text = format.write(file);
    if (!isStandardOutput()) {
      OutputFile.writeResult(name, text.getBytes(format.isBinary() ? ISO_8859_1 : UTF_8), force);
    } else if (format.isBinary() && command.getOut() instanceof StandardOutput.Printer out) {
      out.printBytes(text.getBytes(ISO_8859_1));
    } else {
      command.getOut().print(text);
    }
    return Stream.concat(changes.stream(), format.losses(file).stream()).toList();
  }

  /** The extensions of the formats that are text, for help and errors. */
  static final class Extensions implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Format.written().stream().map(Format::extension).iterator();
    }
  }
}
