package dev.lifeboard.client.protocol;

import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A reply to a request, or a report. */
@WorkerMessage
public abstract class Response implements JSObject {

  /** That of the request, or 0 for a report. */
  public int id;

  public String report;
  public JSObject body;

  /** Why the command was refused. */
  public @Nullable PackedText problem;

  public static Response of(int id, String report, JSObject body, @Nullable Message problem) {
    Response message = JSObjects.create();
    message.id = id;
    message.report = report;
    message.body = body;
    message.problem = problem == null ? null : PackedText.of(problem);
    return message;
  }

  public static Response success(int id, JSObject body) {
    return of(id, "", body, null);
  }

  public static Response failure(int id, Message problem) {
    return of(id, "", None.get(), problem);
  }
}
