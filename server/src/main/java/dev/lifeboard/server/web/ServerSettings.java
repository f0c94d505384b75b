package dev.lifeboard.server.web;

import java.net.InetAddress;
import java.net.URI;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the operator decides about the server.
 *
 * @param port 0 for any free one
 * @param publicUrl the app's root as visitors see it, ending in a slash
 * @param isProxy the only peers whose forwarded headers are believed
 * @param savesPerMinute for each address; 0 for no limit
 * @param quota the bytes of all stored boards together; 0 for no limit
 * @param classes whether teachers may hold classes
 * @param classDays how long a new class lasts
 */
public record ServerSettings(
    String host,
    int port,
    @Nullable URI publicUrl,
    Predicate<InetAddress> isProxy,
    int savesPerMinute,
    long quota,
    boolean classes,
    int classDays) {

  /** The path in front of every route, with no final slash: empty, or like {@code /life}. */
  String prefix() {
    String path = publicUrl == null ? "/" : publicUrl.getRawPath();
    return path.substring(0, path.length() - 1);
  }
}
