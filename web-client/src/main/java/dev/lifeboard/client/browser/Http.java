package dev.lifeboard.client.browser;

import dev.lifeboard.engine.message.Message;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.Blob;

/** Exchanges JSON with the server that the page came from, and fetches files. */
public final class Http {
  private static final Message UNREACHABLE = Message.of("browser.unreachable");

  /** How long the server may take to answer, beyond the time that sending takes on a poor line. */
  private static final int ANSWER_MILLIS = 15_000;

  private static final int SLOWEST_BYTES_A_MILLI = 30;

  /** Long enough for the largest stored board on such a line. */
  private static final int DOWNLOAD_MILLIS = 300_000;

  private Http() {}

  /** What the server said; the body is empty if it was not JSON. */
  public record Answer(int status, Data body) {
    public boolean isSuccess() {
      return status / 100 == 2;
    }
  }

  /** The same with the body as it came. */
  public record FileAnswer(int status, Blob body) {
    public boolean isSuccess() {
      return status / 100 == 2;
    }

    public Later<String> text() {
      return Browser.textOf(body);
    }
  }

  /** It has no time limit, as the file may be of any size. */
  public static Later<FileAnswer> file(String address, Data headers, Message ifUnreachable) {
    return Later.from(fetch(address, Data.create().put("headers", headers)), ifUnreachable)
        .chain(
            result -> {
              Response response = (Response) result;
              return Later.from(response.blob(), ifUnreachable)
                  .map(body -> new FileAnswer(response.getStatus(), (Blob) body));
            });
  }

  public static Later<Answer> get(String address) {
    return send(address, Data.create(), DOWNLOAD_MILLIS);
  }

  /** A JSON file under static/. */
  public static Later<Data> asset(String path, Message ifMissing) {
    return get(Browser.asset(path))
        .chain(answer -> answer.isSuccess() ? Later.of(answer.body()) : Later.failed(ifMissing));
  }

  public static Later<Answer> post(String address, Data body, Data headers) {
    return send("POST", address, body.json(), headers);
  }

  public static Later<Answer> delete(String address, Data headers) {
    return send("DELETE", address, "", headers);
  }

  /** With this JSON as the body, unless it is empty. */
  public static Later<Answer> send(String method, String address, String json, Data headers) {
    Data options = Data.create().put("method", method).put("headers", headers);
    if (!json.isEmpty()) {
      headers.put("Content-Type", "application/json");
      options.put("body", json);
    }
    return send(address, options, ANSWER_MILLIS + json.length() / SLOWEST_BYTES_A_MILLI);
  }

  private static Later<Answer> send(String address, Data options, int millis) {
    return Later.from(fetch(address, options.put("signal", timeout(millis))), UNREACHABLE)
        .chain(
            result -> {
              Response response = (Response) result;
              return Later.from(response.text(), UNREACHABLE)
                  .map(text -> Data.parse(((JSString) text).stringValue()))
                  .map(body -> new Answer(response.getStatus(), body));
            });
  }

  @JSBody(
      params = {"address", "options"},
      script = "return fetch(address, options);")
  private static native JSObject fetch(String address, Data options);

  @JSBody(params = "millis", script = "return AbortSignal.timeout(millis);")
  private static native JSObject timeout(int millis);

  private interface Response extends JSObject {
    @JSProperty
    int getStatus();

    JSObject text();

    JSObject blob();
  }
}
