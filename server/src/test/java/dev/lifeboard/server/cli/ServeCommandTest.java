package dev.lifeboard.server.cli;

import static dev.lifeboard.server.Api.life;
import static dev.lifeboard.server.Api.titled;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.ServerProcess;
import dev.lifeboard.server.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeCommandTest {
  @TempDir Path folder;

  @Test
  void aPortInUseGetsOneLine() throws IOException {
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var result = Terminal.run("--port", taken.getLocalPort(), "--db", folder.resolve("a.db"));
      assertThat(result.exit()).isOne();
      assertThat(result.err())
          .hasLineCount(1)
          .contains(taken.getLocalPort() + " is already in use");
    }
  }

  @Test
  void aFileThatIsNoDatabaseGetsOneLineAndIsLeftAlone() throws IOException {
    Path essay = Files.writeString(folder.resolve("essay.txt"), "My essay. ".repeat(100));
    var result = Terminal.run("serve", "--port", 0, "--db", essay);
    assertThat(result.exit()).isOne();
    assertThat(result.err()).hasLineCount(1).contains("essay.txt", "not a database");
    assertThat(essay).hasContent("My essay. ".repeat(100));
  }

  @Test
  @Tag("slow")
  void theLogHoldsNoWholeIdAndAKilledServerLeavesNoFiles() throws IOException {
    Path data = Files.createDirectory(folder.resolve("data"));
    try (var server = new ServerProcess(folder, data.resolve("a.db"), Map.of())) {
      Api api = new Api(server.url());
      String id = api.save(life("ob".repeat(50_000) + "!"));
      List.of("b/" + id, "b/" + id + ".rle", "typo/" + id + "x").forEach(api::get);
      Eventually.holds("all are logged", () -> server.log().contains("typo"));
      assertThat(server.log())
          .contains("/b/" + id.substring(0, 6))
          .doesNotContain(id.substring(0, 8));
    }
    assertThat(folder.toFile().list()).allMatch(name -> name.matches("data|server.*log"));
  }

  @ParameterizedTest
  @CsvSource({
    "--port,70000",
    "--port,x",
    "--quota,lots",
    "--public-url,example.org",
    "--saves-per-minute,-1",
    "--trusted-proxy,10.0.0.0/99",
    "--colour,red"
  })
  void aBadFlagIsBadUsage(String flag, String value) {
    var result = Terminal.run("serve", flag, value);
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err().lines().findFirst().orElseThrow()).contains(flag);
  }

  @Test
  @Tag("slow")
  void itTakesItsSettingsFromTheEnvironmentLogsEachRequestAndFinishesASaveBeforeStopping()
      throws IOException {
    var environment =
        Map.of(
            "LIFEBOARD_PUBLIC_URL",
            "https://life.example",
            "LIFEBOARD_TRUSTED_PROXY",
            "127.0.0.1,::1");
    try (var server = new ServerProcess(folder, folder.resolve("a.db"), environment);
        var socket =
            new Socket(InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort())) {
      assertThat(
              new Api(server.url())
                  .post(titled("A"), "X-Forwarded-For", "203.0.113.7")
                  .field("url"))
          .startsWith("https://life.example/b/");

      byte[] body = titled("Last").toString().getBytes(UTF_8);
      String head =
          "POST /api/boards HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: ";
      socket.getOutputStream().write((head + body.length + "\r\n\r\n").getBytes(UTF_8));
      var reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      assertThat(reply.readLine()).contains("100");
      server.askToStop();
      Eventually.holds("the port closes", () -> !accepts(socket.getPort()));
      socket.getOutputStream().write(body);
      assertThat(reply.lines()).contains("HTTP/1.1 201 Created");

      Eventually.holds("it has stopped", () -> !server.isAlive());
      assertThat(server.log().lines().filter(line -> line.contains("/api/boards")))
          .hasSize(2)
          .anyMatch(line -> line.matches(".* 203.0.113.7 POST /api/boards 201 \\d+B \\d+ms"));
    }
  }

  @Test
  @Tag("slow")
  void theLargestBoardsAllAtOnceFitInASmallHeap() throws Exception {
    var threads = Executors.newCachedThreadPool();
    try (var server = new ServerProcess(folder, folder.resolve("a.db"), Map.of())) {
      Api api = new Api(server.url());
      Random random = new Random(1);
      StringBuilder dense = new StringBuilder("x = 0, y = 0\n");
      StringBuilder scattered = new StringBuilder("x = 0, y = 0\n");
      for (int cell = 1; cell < 8_000_000; cell++) {
        dense.append(cell % 2800 == 0 ? '$' : random.nextBoolean() ? 'o' : 'b');
        if (cell < 400_000) {
          scattered.append(random.nextInt(1 << 30) + 1).append("bo").append(4000).append('$');
        }
      }
      List<Callable<String>> visitors = new ArrayList<>();
      for (int n = 0; n < 6; n++) {
        var board = life(dense.toString()).put("title", "Dense " + n % 2);
        visitors.add(() -> "" + api.get("b/" + api.save(board) + ".png").status());
      }
      visitors.add(() -> api.post(life(scattered.toString())).field("code"));
      List<String> outcomes = new ArrayList<>();
      for (var outcome : threads.invokeAll(visitors)) {
        outcomes.add(outcome.get());
      }
      assertThat(outcomes)
          .containsOnly("200", "pattern.tooIntricate")
          .endsWith("pattern.tooIntricate");
    } finally {
      threads.shutdown();
    }
  }

  private static boolean accepts(int port) {
    try (var probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return probe.isConnected();
    } catch (IOException refused) {
      return false;
    }
  }
}
