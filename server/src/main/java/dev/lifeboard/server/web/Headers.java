package dev.lifeboard.server.web;

import dev.lifeboard.server.text.Messages;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.Collections;
import java.util.Locale;
import java.util.regex.Pattern;

/** The policy on headers that all routes share: security, caching and language. */
final class Headers {
  private static final String CONTENT_POLICY =
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';"
          + " img-src 'self' blob: data:; media-src blob:; font-src 'self'; connect-src 'self';"
          + " worker-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'";

  private static final Pattern BOARD_ROUTE = Pattern.compile("/(b|embed|qr|api/boards)(/|$)");

  private Headers() {}

  /** What every response starts with. */
  static void setDefaults(Context ctx) {
    ctx.header(Header.CONTENT_SECURITY_POLICY, CONTENT_POLICY + "; frame-ancestors 'none'")
        .header(Header.X_FRAME_OPTIONS, "DENY")
        .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(Header.REFERRER_POLICY, "no-referrer")
        // Together these two let a page share memory between its threads.
        .header(Header.CROSS_ORIGIN_OPENER_POLICY, "same-origin")
        .header(Header.CROSS_ORIGIN_EMBEDDER_POLICY, "require-corp")
        .header("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
        .header(Header.VARY, "Accept-Encoding, Accept-Language")
        .header(Header.CACHE_CONTROL, "no-cache");
    if (BOARD_ROUTE.matcher(ctx.path()).find()) {
      ctx.header("X-Robots-Tag", "noindex");
    }
  }

  /** For what is public to whoever has its address. No route goes by cookies. */
  static void allowOtherOrigins(Context ctx) {
    ctx.header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
        .header(Header.CROSS_ORIGIN_RESOURCE_POLICY, "cross-origin");
  }

  static void allowFraming(Context ctx) {
    ctx.header(Header.CONTENT_SECURITY_POLICY, CONTENT_POLICY).removeHeader(Header.X_FRAME_OPTIONS);
  }

  static void cacheForEver(Context ctx) {
    ctx.header(Header.CACHE_CONTROL, "public, max-age=31536000, immutable")
        .header(Header.VARY, "Accept-Encoding");
  }

  /** The best of our languages for whoever asks. */
  static Messages language(Context ctx) {
    if (ctx.header(Header.ACCEPT_LANGUAGE) != null) {
      for (Locale locale : Collections.list(ctx.req().getLocales())) {
        if (Messages.LANGUAGES.contains(locale.getLanguage())) {
          return Messages.forLocale(locale);
        }
      }
    }
    return Messages.english();
  }
}
