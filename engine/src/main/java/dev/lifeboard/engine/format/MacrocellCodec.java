package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import java.util.List;

/** Golly's macrocell format, which opens with {@code [M2]}. */
final class MacrocellCodec implements Codec {
  @Override
  public boolean isNamedBy(String line) {
    return Characters.has(line, 0, "[m2]");
  }

  @Override
  public PatternFile read(Candidate at) {
    return MacrocellReader.read(at.lines());
  }

  @Override
  public String write(PatternFile file) {
    return MacrocellWriter.write(file);
  }

  @Override
  public List<Message> changes(Board board) {
    if (board.rule().background() == Background.BLINKING) {
      return List.of(Message.of("format.changes.macrocellB0"));
    }
    // Every symmetric rule has a simpler spelling than MAP.
    return board.rule().toString().startsWith("MAP")
        ? List.of(Message.of("format.changes.macrocellMap"))
        : List.of();
  }

  @Override
  public List<Message> losses(PatternFile file) {
    Rule rule = file.board().rule();
    return rule.definition().isEmpty()
        ? List.of()
        : List.of(Message.of("table.loses.inGolly", rule));
  }
}
