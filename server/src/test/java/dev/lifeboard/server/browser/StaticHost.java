package dev.lifeboard.server.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A plain static server on an origin of its own, which sends no headers but a file's type. */
final class StaticHost implements AutoCloseable {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

  private final Map<String, byte[]> files = new ConcurrentHashMap<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final HttpServer server;

  StaticHost() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    files.put("favicon.ico", new byte[0]);
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  /** Gives the file's address. */
  String publish(String path, String text) {
    files.put(path, text.getBytes(StandardCharsets.UTF_8));
    return url() + path;
  }

  void publish(String folder, Map<String, byte[]> site) {
    site.forEach((path, content) -> files.put(folder + path, content));
  }

  /** The paths that were asked for, in order. */
  List<String> requests() {
    return requests;
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath().replaceFirst("/$", "/index.html").substring(1);
    requests.add(path);
    byte[] file = files.get(path);
    String type = TYPES.getOrDefault(path.replaceFirst(".*\\.", ""), "text/plain");
    exchange.getResponseHeaders().add("Content-Type", type);
    exchange.sendResponseHeaders(file == null ? 404 : 200, 0);
    exchange.getResponseBody().write(file == null ? new byte[0] : file);
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
