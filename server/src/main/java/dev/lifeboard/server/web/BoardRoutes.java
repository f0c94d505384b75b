package dev.lifeboard.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.board.LifeKind;
import dev.lifeboard.server.picture.Picture;
import dev.lifeboard.server.store.Entry;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Optional;

/** Gives out a stored board as data: its document, its picture, or a pattern file. */
final class BoardRoutes {
  private static final int PREVIEW_CACHE_BYTES = 16 << 20;

  /** Compressing less than this would cost more time than sending it. */
  private static final int COMPRESS_FROM = 32 << 10;

  private final BoardLookup lookup;
  private final MemoryQueues memory;
  private final Cache<String, byte[]> previews =
      Caffeine.newBuilder()
          .maximumWeight(PREVIEW_CACHE_BYTES)
          .weigher((String id, byte[] png) -> png.length)
          .build();

  BoardRoutes(BoardLookup lookup, MemoryQueues memory) {
    this.lookup = lookup;
    this.memory = memory;
  }

  void register(Router router) {
    share(router, "/api/boards/{id}", this::document);
    share(router, "/b/{id}.png", this::preview);
    share(router, "/b/{id}.rle", ctx -> file(ctx, Format.RLE));
    share(router, "/b/{id}.mc", ctx -> file(ctx, Format.MACROCELL));
  }

  /** Other sites may read a board, and the reason why one is missing. */
  private static void share(Router router, String path, Handler handler) {
    router.get(
        path,
        ctx -> {
          Headers.allowOtherOrigins(ctx);
          handler.handle(ctx);
        });
  }

  private void document(Context ctx) throws IOException {
    Entry entry = lookup.entry(ctx.pathParam("id"));
    byte[] small = entry.smallDocument();
    if (small != null) {
      ctx.contentType(ContentType.JSON).minSizeForCompression(COMPRESS_FROM).result(small);
      return;
    }
    try (Spool body = new Spool()) {
      memory.inTurn(
          entry.size(),
          megabytes -> {
            body.fill(lookup.json(entry));
            return true;
          });
      send(ctx, ContentType.JSON, body);
    }
  }

  /** Not through the cache's own loading, which would make other boards wait for this one. */
  private void preview(Context ctx) throws IOException {
    Entry entry = lookup.entry(ctx.pathParam("id"));
    byte[] png = previews.getIfPresent(entry.id());
    // A cache must ask each time, since the board may have been withdrawn.
    ctx.header(Header.ETAG, "\"" + entry.id() + "\"");
    ctx.contentType(ContentType.IMAGE_PNG)
        .result(
            png == null ? memory.inTurn(entry.size(), megabytes -> draw(entry, megabytes)) : png);
  }

  private byte[] draw(Entry entry, int megabytes) {
    byte[] png = previews.getIfPresent(entry.id());
    if (png == null) {
      Picture picture = new Picture(Picture.PREVIEW_WIDTH, Picture.PREVIEW_HEIGHT);
      BoardDocument.parse(lookup.json(entry)).draw(picture, megabytes);
      png = picture.png();
      previews.put(entry.id(), png);
    }
    return png;
  }

  private void file(Context ctx, Format format) throws IOException {
    Entry entry = lookup.entry(ctx.pathParam("id"));
    if (!entry.kind().equals(Mode.LIFE.kind())) {
      throw new Refusal(HttpStatus.NOT_FOUND, "http.notLife");
    }
    try (Spool body = new Spool()) {
      if (memory.inTurn(entry.size(), megabytes -> write(entry, format, megabytes, body))) {
        ctx.header(Header.CONTENT_DISPOSITION, attachment(entry, format));
        send(ctx, "text/plain; charset=utf-8", body);
      } else {
        ctx.redirect(entry.id() + "." + Format.MACROCELL.extension());
      }
    }
  }

  /** Says false if the board is too large for this format. */
  private boolean write(Entry entry, Format format, int megabytes, Spool body) throws IOException {
    Optional<String> text =
        LifeKind.asFile(BoardDocument.parse(lookup.json(entry)), format, megabytes);
    if (text.isPresent()) {
      body.fill(text.get().getBytes(UTF_8));
    }
    return text.isPresent();
  }

  /** Names the file after the title's letters and digits, in any script (RFC 6266). */
  private static String attachment(Entry entry, Format format) {
    String words =
        entry.title().replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ").strip().replace(' ', '-');
    String ending = "." + format.extension();
    String plain = "attachment; filename=\"" + entry.id() + ending + "\"";
    return words.isEmpty()
        ? plain
        : plain + "; filename*=UTF-8''" + URLEncoder.encode(words, UTF_8) + ending;
  }

  private static void send(Context ctx, String type, Spool body) throws IOException {
    body.writeTo(ctx.contentType(type).minSizeForCompression(COMPRESS_FROM).outputStream());
  }
}
