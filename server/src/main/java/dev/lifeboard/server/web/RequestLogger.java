package dev.lifeboard.server.web;

import dev.lifeboard.engine.message.Excerpt;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.RequestLog;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.NanoTime;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs one line for each request, even one too malformed to reach a route. */
final class RequestLogger implements RequestLog {
  private static final Logger LOG = LoggerFactory.getLogger(RequestLogger.class);

  /** Most of an id, however the address around it is mistyped or escaped. */
  private static final Pattern ID = Pattern.compile("([0-9a-fA-F%]{6})[0-9a-fA-F%]{10,}");

  /** What follows the first two characters of a class's code. */
  private static final Pattern CODE = Pattern.compile("(/(?:c|classes)/[^/]{0,2})[^/]*");

  private final RequestOrigins callers;

  RequestLogger(RequestOrigins callers) {
    this.callers = callers;
  }

  @Override
  public void log(Request request, Response response) {
    // Every pupil sends one of these every few seconds.
    if (response.getStatus() == 204 && request.getHttpURI().getPath().endsWith("/screen")) {
      return;
    }
    LOG.info(
        "{} {} {} {} {}B {}ms",
        callers.address(request).getHostAddress(),
        request.getMethod(),
        shortened(request.getHttpURI().getPath()),
        response.getStatus(),
        Response.getContentBytesWritten(response),
        NanoTime.millisSince(request.getBeginNanoTime()));
  }

  /** An id or a code is a key, so the log has just enough of it to tell one from another. */
  static String shortened(@Nullable String path) {
    String withoutId = ID.matcher(String.valueOf(path)).replaceAll("$1...");
    return Excerpt.of(CODE.matcher(withoutId).replaceAll("$1..."));
  }
}
