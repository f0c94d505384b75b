package dev.lifeboard.server.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.cli.files.InputFile;
import dev.lifeboard.server.cli.files.OutputFile;
import dev.lifeboard.server.console.StandardOutput;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A place to write a board to, in the format that its name or a flag asks for. */
final class Export {

  private final CommandLine command;
  private final String name;
  private final boolean force;
  private final boolean binary;

  /** Null for a picture. */
  private final @Nullable Format format;

  private final PictureOptions.@Nullable Drawer picture;

  /** Refuses an unknown format, or a name that is taken, before any work is done for it. */
  Export(CommandLine command, String name, @Nullable String formatFlag, boolean force) {
    this(command, name, formatFlag, force, new PictureOptions());
  }

  /** The same, with flags for how a picture is drawn. */
  Export(
      CommandLine command,
      String name,
      @Nullable String formatFlag,
      boolean force,
      PictureOptions drawing) {
    this.force = force;
    this.command = command;
    this.name = name;
    String usual = isStandardOutput() ? Format.RLE.extension() : OutputFile.extension(name);
    String kind = formatFlag == null ? usual : formatFlag;
    this.format = Format.named(kind);
    if (format == null && !PictureOptions.FORMATS.contains(kind)) {
      throw Usage.mistake(
          command,
          "cli.format",
          formatFlag == null ? name : formatFlag,
          String.join(", ", new Extensions()));
    }
    this.binary = format == null ? !kind.equals("svg") : format.isBinary();
    this.picture = drawing.drawer(command, kind);
    if (!force && !isStandardOutput() && OutputFile.exists(name)) {
      throw new InputException("file.exists", name);
    }
  }

  boolean isBinary() {
    return binary;
  }

  boolean isStandardOutput() {
    return name.equals(InputFile.STANDARD);
  }

  /** Writes the file, and returns what its format has lost. */
  List<Message> write(PatternFile file) {
    if (format == null) {
      List<Message> warnings = new ArrayList<>();
      send(requireNonNull(picture).draw(file, warnings));
      return warnings;
    }
    List<Message> changes = format.changes(file.board());
    if (!force && !changes.isEmpty()) {
      throw new InputException(
          "cli.changes",
          changes.stream().map(Main.messages()::format).collect(Collectors.joining(" ")));
    }
    send(format.write(file).getBytes(binary ? ISO_8859_1 : UTF_8));
    return Stream.concat(changes.stream(), format.losses(file).stream()).toList();
  }

  private void send(byte[] content) {
    if (!isStandardOutput()) {
      OutputFile.writeResult(name, content, force);
    } else if (binary && command.getOut() instanceof StandardOutput.Printer out) {
      out.printBytes(content);
    } else {
      command.getOut().print(new String(content, binary ? ISO_8859_1 : UTF_8));
    }
  }

  /** The extensions of the formats that hold cells, for help and errors. */
  static final class Extensions implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Format.written().stream().map(Format::extension).iterator();
    }
  }
}
