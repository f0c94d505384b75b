package dev.lifeboard.client.life.post;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedMetadata;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.ScriptFrame;
import java.util.List;

/** The name, author and comments of the open pattern, kept in step with the worker's. */
final class Words {
  private final LifeLink life;
  private PackedMetadata held = PackedMetadata.of("", "", List.of(), List.of());
  private Script script = Script.of(List.of());

  Words(LifeLink life) {
    this.life = life;
  }

  void fetch() {
    life.call(LifeProtocol.METADATA)
        .then(
            answer -> {
              held = answer;
              script = Script.of(answer.comments());
            });
  }

  PackedMetadata held() {
    return held;
  }

  Script script() {
    return script;
  }

  /** That of the script, or else the one that a script written now would have. */
  Later<Box> frame() {
    if (held.scriptFrame != null) {
      return Later.of(held.scriptFrame.unpack());
    }
    return life.call(LifeProtocol.DESCRIBE)
        .map(
            board ->
                ScriptFrame.placed(
                    ScriptFrame.around(
                        life.field(), board.bounds == null ? null : board.bounds.unpack())));
  }

  /** Saves all three, as one step of Undo. */
  void change(String name, String author, List<String> comments) {
    PackedMetadata changed = PackedMetadata.of(name.trim(), author.trim(), comments, List.of());
    frame()
        .then(
            frame -> {
              changed.scriptFrame = Script.mayBeIn(comments) ? PackedBox.of(frame) : null;
              life.call(LifeProtocol.REWORD, changed);
            });
  }

  void changeComments(List<String> comments) {
    change(held.name, held.author, comments);
  }
}
