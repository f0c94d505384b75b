package dev.lifeboard.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.board.LifeKind;
import dev.lifeboard.server.preview.Picture;
import dev.lifeboard.server.store.Entry;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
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

  private final Shelf shelf;
  private final MemoryGuard memory;
  private final Cache<String, byte[]> previews =
      Caffeine.newBuilder()
          .maximumWeight(PREVIEW_CACHE_BYTES)
          .weigher((String id, byte[] png) -> png.length)
          .build();

  BoardRoutes(Shelf shelf, MemoryGuard memory) {
    this.shelf = shelf;
    this.memory = memory;
  }

  void register(Router router) {
    router.get("/api/boards/{id}", this::document);
    router.get("/b/{id}.png", this::preview);
    router.get("/b/{id}.rle", ctx -> file(ctx, Format.RLE));
    router.get("/b/{id}.mc", ctx -> file(ctx, Format.MACROCELL));
  }

  private void document(Context ctx) throws IOException {
    Entry entry = shelf.entry(ctx.pathParam("id"));
    try (MemoryGuard.Lease room = memory.hold(entry.size())) {
      send(ctx, ContentType.JSON, shelf.json(entry));
    }
  }

  private void preview(Context ctx) {
    Entry entry = shelf.entry(ctx.pathParam("id"));
    byte[] png = previews.get(entry.id(), id -> draw(entry));
    Headers.cacheBriefly(ctx);
    ctx.contentType(ContentType.IMAGE_PNG).result(png);
  }

  private byte[] draw(Entry entry) {
    return memory.decoding(
        () -> {
          BoardDocument document = BoardDocument.parse(shelf.json(entry));
          Picture picture = new Picture(Picture.PREVIEW_WIDTH, Picture.PREVIEW_HEIGHT);
          document.draw(picture);
          return picture.png();
        });
  }

  private void file(Context ctx, Format format) throws IOException {
    Entry entry = shelf.entry(ctx.pathParam("id"));
    if (!entry.kind().equals(Mode.LIFE.kind())) {
      throw new Refusal(HttpStatus.NOT_FOUND, "http.notLife");
    }
    try (MemoryGuard.Lease room = memory.hold(entry.size())) {
      Optional<String> text =
          memory.decoding(() -> LifeKind.asFile(BoardDocument.parse(shelf.json(entry)), format));
      if (text.isEmpty()) {
        ctx.redirect(entry.id() + "." + Format.MACROCELL.extension());
        return;
      }
      ctx.header(Header.CONTENT_DISPOSITION, attachment(entry, format));
      send(ctx, "text/plain; charset=utf-8", text.get().getBytes(UTF_8));
    }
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

  /** Writes at once, so that the caller's lease on memory covers the sending. */
  private static void send(Context ctx, String type, byte[] content) throws IOException {
    ctx.contentType(type).minSizeForCompression(COMPRESS_FROM).outputStream().write(content);
  }
}
