package dev.lifeboard.server.web;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides whether a request may change boards, and finds the secret that it shares them with. */
final class WriteAccess {
  private static final String SECRET = "Lifeboard-Secret";
  private static final Pattern SECRET_FORM = Pattern.compile("[\\w-]{16,128}");

  private WriteAccess() {}

  static @Nullable String secret(Context ctx) {
    String secret = ctx.header(SECRET);
    if (secret != null && !SECRET_FORM.matcher(secret).matches()) {
      throw new Refusal(HttpStatus.BAD_REQUEST, "http.badSecret");
    }
    return secret;
  }

  /**
   * Refuses what a browser sends for another site's page. Over plain HTTP a browser names only the
   * origin, which a proxy may keep us from recognising; but only our page can add our own header.
   */
  static void refuseOtherSites(Context ctx, RequestOrigins callers) {
    String site = ctx.header("Sec-Fetch-Site");
    String origin = ctx.header(Header.ORIGIN);
    boolean allowed =
        site != null
            ? site.equals("same-origin") || site.equals("none")
            : origin == null
                || ctx.header(SECRET) != null
                || origin.endsWith("://" + ctx.header(Header.HOST))
                || callers.root(ctx).startsWith(origin + "/");
    if (!allowed) {
      throw new Refusal(HttpStatus.FORBIDDEN, "http.otherSite");
    }
  }
}
