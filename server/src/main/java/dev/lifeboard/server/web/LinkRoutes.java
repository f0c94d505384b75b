package dev.lifeboard.server.web;

import dev.lifeboard.server.board.BoardKinds;
import dev.lifeboard.server.picture.Picture;
import dev.lifeboard.server.store.Entry;
import dev.lifeboard.server.text.Messages;
import dev.lifeboard.server.web.site.Page;
import dev.lifeboard.server.web.site.Release;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.util.Map;

/** Serves the ways to a stored board: the app, the player for other sites, and the QR code. */
final class LinkRoutes {
  private final Router router;
  private final Release release;
  private final BoardLookup lookup;
  private final RequestOrigins callers;

  LinkRoutes(Router router, Release release, BoardLookup lookup, RequestOrigins callers) {
    this.router = router;
    this.release = release;
    this.lookup = lookup;
    this.callers = callers;
  }

  void register() {
    router.get("/b/{id}", this::app);
    router.get("/embed/{id}", this::player);
    router.get("/qr/{id}.svg", this::qrCode);
  }

  private void app(Context ctx) {
    Entry entry = lookup.entry(ctx.pathParam("id"));
    Messages messages = Headers.language(ctx);
    String url = callers.root(ctx) + "b/" + entry.id();
    Page page =
        showing(ctx, entry, release.app(BoardKinds.modeOf(entry.kind())))
            .withMeta("twitter:card", "summary_large_image")
            .withMeta("og:image:alt", title(ctx, entry))
            .withMeta("og:image:height", Integer.toString(Picture.PREVIEW_HEIGHT))
            .withMeta("og:image:width", Integer.toString(Picture.PREVIEW_WIDTH))
            .withMeta("og:image", url + ".png")
            .withMeta("og:url", url)
            .withMeta("og:description", messages.format("board." + entry.kind() + ".about"))
            .withMeta("og:title", title(ctx, entry))
            .withMeta("og:site_name", "Lifeboard")
            .withMeta("og:type", "website");
    SiteRoutes.send(ctx, router, page);
  }

  private void player(Context ctx) {
    // First, so that a reader sees why when the board is missing, and not an empty frame.
    Headers.allowFraming(ctx);
    Entry entry = lookup.entry(ctx.pathParam("id"));
    Page player =
        release
            .player(BoardKinds.modeOf(entry.kind()))
            .filled(Map.of("id", entry.id(), "language", Headers.language(ctx).language()));
    SiteRoutes.send(ctx, router, showing(ctx, entry, player));
  }

  private void qrCode(Context ctx) {
    Entry entry = lookup.entry(ctx.pathParam("id"));
    ctx.contentType(ContentType.IMAGE_SVG)
        .result(QrCode.svg(callers.rootForPage(ctx) + "b/" + entry.id()));
  }

  private static Page showing(Context ctx, Entry entry, Page page) {
    return page.withData("board", entry.id())
        .withTitle(title(ctx, entry) + " · Lifeboard")
        .withMeta("robots", "noindex");
  }

  private static String title(Context ctx, Entry entry) {
    return entry.title().isEmpty()
        ? Headers.language(ctx).format("board." + entry.kind() + ".title")
        : entry.title();
  }
}
