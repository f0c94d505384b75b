package dev.lifeboard.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;

/** WebKitGTK's browser on a virtual screen, driven through WebDriver, since Playwright cannot. */
final class WebKit implements AutoCloseable {
  private static final String ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

  private final Process driver;
  private final Api api;
  private final String session;

  WebKit(String program) throws IOException {
    int port;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    var start =
        new ProcessBuilder(
            "xvfb-run", "-a", "-s", "-screen 0 1440x1000x24", program, "--port=" + port);
    start.environment().put("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    driver =
        start.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    api = new Api("http://127.0.0.1:" + port + "/");
    try {
      Eventually.holds("the driver listens", this::isListening);
      session =
          "session/" + post("session", Map.of("capabilities", Map.of())).path("sessionId").asText();
      post(session + "/window/rect", Map.of("width", 1400, "height", 950));
      post(session + "/timeouts", Map.of("implicit", 20_000));
    } catch (RuntimeException | AssertionError e) {
      stopDriver();
      throw e;
    }
  }

  void open(String url) {
    post(session + "/url", Map.of("url", url));
  }

  /** The value of an expression, or of the promise that it gives, as text. */
  String evaluate(String expression) {
    return post(
            session + "/execute/sync", Map.of("script", "return " + expression, "args", List.of()))
        .asText();
  }

  void await(String condition) {
    Eventually.holds(condition, () -> evaluate(condition).equals("true"));
  }

  void press(String button) {
    String path =
        "//button[@aria-label='@@' or normalize-space()='@@'][not(ancestor-or-self::*[@hidden])]"
            .replace("@@", button);
    post(session + "/element/" + find("xpath", path).path(ELEMENT).asText() + "/click", Map.of());
  }

  /** Drags the mouse to the right from the middle of the board. */
  void drag(int pixels) {
    var steps =
        List.of(
            Map.of(
                "type",
                "pointerMove",
                "origin",
                find("css selector", "canvas.board"),
                "x",
                0,
                "y",
                0),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerMove", "origin", "pointer", "x", pixels, "y", 0),
            Map.of("type", "pointerUp", "button", 0));
    post(
        session + "/actions",
        Map.of("actions", List.of(Map.of("type", "pointer", "id", "mouse", "actions", steps))));
  }

  @Override
  public void close() {
    try {
      api.send("DELETE", session, BodyPublishers.noBody());
    } finally {
      stopDriver();
    }
  }

  private JsonNode find(String using, String value) {
    return post(session + "/element", Map.of("using", using, "value", value));
  }

  private JsonNode post(String path, Map<String, ?> body) {
    Api.Answer answer =
        api.send("POST", path, BodyPublishers.ofString(Api.JSON.valueToTree(body).toString()));
    assertThat(answer.status()).as("%s: %s", body, answer.text()).isEqualTo(200);
    return answer.json().path("value");
  }

  private boolean isListening() {
    try {
      return api.get("status").status() == 200;
    } catch (UncheckedIOException notYet) {
      return false;
    }
  }

  private void stopDriver() {
    driver.descendants().forEach(ProcessHandle::destroy);
    driver.destroy();
  }
}
