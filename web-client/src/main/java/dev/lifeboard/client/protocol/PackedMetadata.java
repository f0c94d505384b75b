package dev.lifeboard.client.protocol;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A pattern's name, author and comments, and the warnings of its reader. */
@WorkerMessage
public abstract class PackedMetadata implements JSObject {
  public String name;
  public String author;
  private String[] comments;
  private PackedText[] warnings;

  public static PackedMetadata of(
      String name, String author, List<String> comments, List<Message> warnings) {
    PackedMetadata message = JSObjects.create();
    message.name = name;
    message.author = author;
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
    return of(file.name(), file.author(), file.comments(), file.warnings());
  }
}
