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

  private final RequestOrigins callers;

  RequestLogger(RequestOrigins callers) {
    this.callers = callers;
  }

  @Override
  public void log(Request request, Response response) {
    LOG.info(
        "{} {} {} {} {}B {}ms",
        callers.address(request).getHostAddress(),
        request.getMethod(),
        shortened(request.getHttpURI().getPath()),
        response.getStatus(),
        Response.getContentBytesWritten(response),
        NanoTime.millisSince(request.getBeginNanoTime()));
  }

  /** An id is its board's only key, so the log has just enough of it to tell boards apart. */
  static String shortened(@Nullable String path) {
    return Excerpt.of(ID.matcher(String.valueOf(path)).replaceAll("$1..."));
  }
}
