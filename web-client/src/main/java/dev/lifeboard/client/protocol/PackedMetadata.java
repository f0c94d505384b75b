package dev.lifeboard.client.protocol;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A pattern's name, author and comments, and the warnings of its reader. */
@WorkerMessage
public abstract class PackedMetadata implements JSObject {
  public String name;
  public String author;

  /** Where a script in the comments measures from, if they may hold one. */
  public @Nullable PackedBox scriptFrame;

  private String[] comments;
  private PackedText[] warnings;

  public static PackedMetadata of(
      String name, String author, List<String> comments, List<Message> warnings) {
    PackedMetadata message = JSObjects.create();
    message.name = name;
    message.author = author;
    message.scriptFrame = null;
    message.comments = comments.toArray(new String[0]);
    message.warnings = PackedText.ofAll(warnings);
    return message;
  }

  public final List<String> comments() {
    return Arrays.asList(comments);
  }

  public final List<Message> warnings() {
    return PackedText.unpackAll(warnings);
  }

  public static PackedMetadata of(PatternFile file) {
    PackedMetadata message = of(file.name(), file.author(), file.comments(), file.warnings());
    message.scriptFrame = file.scriptFrame() == null ? null : PackedBox.of(file.scriptFrame());
    return message;
  }

  /** These words around a board. */
  public final PatternFile around(Board board) {
    return new PatternFile(
        board,
        name,
        author,
        comments(),
        warnings(),
        scriptFrame == null ? null : scriptFrame.unpack());
  }
}
