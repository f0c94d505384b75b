package dev.lifeboard.client.classes;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.storage.Secrets;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.List;

/**
 * Makes one member's requests about their class. A path follows the class's own, as in "/work". A
 * failure's message needs {@code Texts.include(ClassApi.MESSAGES)}.
 */
public final class ClassApi {
  public static final String MESSAGES = "classes";
  public static final String ROOT = "api/classes";

  /** The keys of refusals. That of any other failure is worth another try. */
  private static final String REFUSED = "class.refused";

  private static final String ENDED = "class.ended";
  private static final String REMOVED = "class.removed";

  private final Seat seat;

  public ClassApi(Seat seat) {
    this.seat = seat;
  }

  /** Whether the same request would fail again. */
  public static boolean isFinal(Message failure) {
    return List.of(REFUSED, ENDED, REMOVED).contains(failure.key());
  }

  /** Whether the class has ended, or the member was removed from it. */
  public static boolean isGone(Message failure) {
    return List.of(ENDED, REMOVED).contains(failure.key());
  }

  /** The body of a success. A refusal is thrown, in the server's own words. */
  public static Data accepted(Http.Answer answer) {
    if (answer.isSuccess()) {
      return answer.body();
    }
    String detail = answer.body().text("detail");
    if (detail.isEmpty()) {
      // Some proxy has answered.
      throw new InputException("class.status", answer.status());
    }
    String code = answer.body().text("code");
    boolean passing =
        answer.status() >= 500 || answer.status() == 429 || code.equals("http.cutShort");
    throw new InputException(
        switch (code) {
          case "class.unknown" -> ENDED;
          case "class.notMember" -> REMOVED;
          default -> passing ? "class.delayed" : REFUSED;
        },
        detail);
  }

  public Seat seat() {
    return seat;
  }

  public Later<Data> get(String path) {
    return Http.send("GET", address(path), "", Secrets.headers(seat.secret()))
        .map(ClassApi::accepted);
  }

  public Later<Data> put(String path, Data body) {
    return send("PUT", path, body.json());
  }

  public Later<Data> post(String path, Data body) {
    return send("POST", path, body.json());
  }

  /** Changes some of the teacher's controls. */
  public Later<Data> patch(Data change) {
    return send("PATCH", "", change.json());
  }

  public Later<Data> delete(String path) {
    return send("DELETE", path, "");
  }

  /** Saves what a path gives as a file. A link could not send the secret. */
  public Later<Data> download(String path, String fileName) {
    return Http.file(
            address(path), Secrets.headers(seat.secret()), Message.of("browser.unreachable"))
        .chain(
            answer -> {
              if (!answer.isSuccess()) {
                return answer
                    .text()
                    .map(text -> accepted(new Http.Answer(answer.status(), Data.parse(text))));
              }
              Browser.download(fileName, answer.body());
              return Later.of(Data.create());
            });
  }

  public String address(String path) {
    return ROOT + "/" + seat.code() + path;
  }

  private Later<Data> send(String method, String path, String json) {
    return Http.send(method, address(path), json, Secrets.headers(seat.secret()))
        .map(ClassApi::accepted);
  }
}
