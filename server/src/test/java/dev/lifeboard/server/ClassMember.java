package dev.lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipInputStream;

/** A teacher or a pupil who speaks to one server over its API. */
public record ClassMember(String root, Api api, String code, String secret, long id) {
  /** The views that a stream has brought, and its end. */
  public record Events(List<String> views, CompletableFuture<?> ended) {
    public void await(String part) {
      Eventually.holds(
          "a view has " + part,
          () -> !views.isEmpty() && views.get(views.size() - 1).contains(part));
    }

    public void awaitEnd() {
      Eventually.holds("the stream ends", ended::isDone);
    }
  }

  public static ClassMember teacher(String root) {
    Api api = new Api(root);
    return of(root, api, api.send("POST", "api/classes", BodyPublishers.noBody()));
  }

  public static Api.Answer join(Api api, String code, String nickname, String... headers) {
    String body = Api.JSON.createObjectNode().put("nickname", nickname).toString();
    return api.send(
        "POST", "api/classes/" + code + "/pupils", BodyPublishers.ofString(body), headers);
  }

  public static JsonNode work(String pattern) {
    return Api.JSON.createObjectNode().set("board", Api.life(pattern));
  }

  /** The files in a zip, by their names. */
  public static Map<String, String> unzipped(byte[] zip) {
    Map<String, String> files = new LinkedHashMap<>();
    try (var in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (var entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        files.put(entry.getName(), new String(in.readAllBytes(), StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static ClassMember of(String root, Api api, Api.Answer seat) {
    assertThat(seat.status()).as(seat.text()).isEqualTo(201);
    return new ClassMember(
        root, api, seat.field("code"), seat.field("secret"), seat.json().path("id").asLong());
  }

  public ClassMember pupil(String nickname) {
    return of(root, api, join(api, code, nickname));
  }

  public ClassMember at(String other) {
    return new ClassMember(other, new Api(other), code, secret, id);
  }

  public Api.Answer get(String path) {
    return send("GET", path, "");
  }

  public Api.Answer send(String method, String path, Object body) {
    return api.send(
        method,
        "api/classes/" + code + path,
        BodyPublishers.ofString(body.toString()),
        "Lifeboard-Secret",
        secret);
  }

  /** Sends what must be accepted. */
  public void tell(String method, String path, Object body) {
    Api.Answer answer = send(method, path, body);
    assertThat(answer.status()).as(answer.text()).isIn(200, 204);
  }

  public Events listen() {
    List<String> views = new CopyOnWriteArrayList<>();
    var request =
        HttpRequest.newBuilder(URI.create(root + "api/classes/" + code + "/events"))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Lifeboard-Secret", secret);
    var ended =
        HttpClient.newHttpClient()
            .sendAsync(request.build(), BodyHandlers.ofLines())
            .thenAcceptAsync(
                answer ->
                    answer.body().filter(line -> line.startsWith("data:")).forEach(views::add),
                task -> new Thread(task).start());
    Events events = new Events(views, ended);
    events.await(code);
    return events;
  }
}
