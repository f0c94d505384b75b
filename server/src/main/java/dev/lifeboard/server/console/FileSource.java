package dev.lifeboard.server.console;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import java.util.function.Consumer;
import java.util.function.Function;

/** Supplies a board from a pattern file, and passes on the warnings of its reader. */
public record FileSource(
    String name, Function<String, PatternFile> reader, Consumer<Message> warnings)
    implements BoardSource {
  @Override
  public Board load() {
    PatternFile file = reader.apply(name);
    file.warnings().forEach(warnings);
    return file.board();
  }
}
