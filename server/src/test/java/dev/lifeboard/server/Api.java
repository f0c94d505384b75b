package dev.lifeboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** A client of one server. Headers are given as name, value, name, value. */
public final class Api {
  public static final String GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
  public static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final String root;

  /** A whole response. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Answer(int status, HttpHeaders headers, byte[] bytes) {
    public String text() {
      return new String(bytes, UTF_8);
    }

    public JsonNode json() {
      try {
        return JSON.readTree(bytes);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    public String field(String name) {
      return json().path(name).asText();
    }

    public String header(String name) {
      return headers.firstValue(name).orElse(null);
    }
  }

  public Api(String root) {
    this.root = root;
  }

  public static ObjectNode life(String pattern) {
    return JSON.createObjectNode().put("kind", "life").put("pattern", pattern);
  }

  public static ObjectNode titled(String title) {
    return life(GLIDER).put("title", title);
  }

  public Answer get(String path, String... headers) {
    return send("GET", path, BodyPublishers.noBody(), headers);
  }

  public Answer post(Object document, String... headers) {
    return send("POST", "api/boards", BodyPublishers.ofString(document.toString()), headers);
  }

  /** Saves a board that the holder of this secret can withdraw, and gives its id. */
  public String share(Object document, String secret) {
    Answer answer = post(document, "Lifeboard-Secret", secret);
    assertThat(answer.status()).as(answer.text()).isIn(200, 201);
    return answer.field("id");
  }

  public Answer withdraw(String id, String secret) {
    return send("DELETE", "api/boards/" + id, BodyPublishers.noBody(), "Lifeboard-Secret", secret);
  }

  /** The status of each board's link. */
  public List<Integer> statuses(String... ids) {
    return Arrays.stream(ids).map(id -> get("b/" + id).status()).toList();
  }

  /** Saves a board that must be accepted, and gives its id. */
  public String save(Object document) {
    Answer answer = post(document);
    assertThat(answer.status()).as(answer.text()).isIn(200, 201);
    return answer.field("id");
  }

  public Answer send(String method, String path, BodyPublisher body, String... headers) {
    var request =
        HttpRequest.newBuilder(URI.create(root + path))
            .timeout(Duration.ofMinutes(1))
            .method(method, body);
    for (int at = 0; at < headers.length; at += 2) {
      request.header(headers[at], headers[at + 1]);
    }
    try {
      var response = client.send(request.build(), BodyHandlers.ofByteArray());
      return new Answer(response.statusCode(), response.headers(), response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
