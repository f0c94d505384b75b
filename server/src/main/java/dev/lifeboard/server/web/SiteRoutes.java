package dev.lifeboard.server.web;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.web.site.Asset;
import dev.lifeboard.server.web.site.Page;
import dev.lifeboard.server.web.site.Release;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import org.eclipse.jetty.http.QuotedQualityCSV;

/** Serves the app itself: the page of each mode, and the release's files. */
final class SiteRoutes {
  private SiteRoutes() {}

  static void register(Router router, Release release) {
    for (Mode mode : Mode.values()) {
      router.get(
          URI.create("/").resolve(mode.path()).getPath(),
          ctx -> send(ctx, router, release.app(mode)));
    }
    router.get("/assets/{hash}/js/panels.js", SiteRoutes::offerReload);
    router.get(
        "/assets/{hash}/<file>",
        ctx -> {
          Asset asset =
              release
                  .asset(ctx.pathParam("file"))
                  .filter(found -> ctx.pathParam("hash").equals(release.hash()))
                  .orElseThrow(Refusal::noSuchPage);
          Headers.cacheForEver(ctx);
          // A sandboxed frame is another origin, even to our own player.
          Headers.allowOtherOrigins(ctx);
          send(ctx, asset);
        });
    for (String file : Release.ELEMENT_FILES) {
      router.get(
          "/" + file,
          ctx -> {
            Headers.allowOtherOrigins(ctx);
            ctx.header(Header.ETAG, "W/\"" + release.hash() + "\"");
            send(ctx, release.asset(file).orElseThrow(Refusal::noSuchPage));
          });
    }
    router.get("/" + Release.SERVICE_WORKER, ctx -> send(ctx, release.serviceWorker()));
  }

  /**
   * A tab that is open on the first release, with no service worker, asks for its Patterns and
   * Analyse tabs here. It would blame the connection for a 404, and retry in vain.
   */
  private static void offerReload(Context ctx) {
    TextNode question = new TextNode(Headers.language(ctx).format("http.upgraded"));
    ctx.contentType("text/javascript; charset=utf-8")
        .result(
            ("if (confirm(" + question + ")) location.reload();").getBytes(StandardCharsets.UTF_8));
  }

  static void send(Context ctx, Router router, Page page) {
    ctx.contentType("text/html; charset=utf-8")
        .result(page.withRoot(router.rootFrom(ctx)).html().getBytes(StandardCharsets.UTF_8));
  }

  static void send(Context ctx, Asset asset) {
    QuotedQualityCSV accepted = new QuotedQualityCSV();
    accepted.addValue(ctx.header(Header.ACCEPT_ENCODING));
    ctx.disableCompression().contentType(asset.type());
    byte[] brotli = asset.brotli();
    if (brotli != null && accepted.getValues().contains("br")) {
      ctx.header(Header.CONTENT_ENCODING, "br").result(brotli);
    } else if (accepted.getValues().contains("gzip")
        && asset.gzipped().length < asset.plain().length) {
      ctx.header(Header.CONTENT_ENCODING, "gzip").result(asset.gzipped());
    } else {
      ctx.result(asset.plain());
    }
  }
}
