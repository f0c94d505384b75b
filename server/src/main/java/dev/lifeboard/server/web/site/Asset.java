package dev.lifeboard.server.web.site;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** One static file, held ready to send both as it is and compressed. */
public final class Asset {
  private static final String PLAIN_TEXT = "text/plain; charset=utf-8";

  private static final Map<String, String> TYPES =
      Map.of(
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "json", "application/json",
          "webmanifest", "application/manifest+json",
          "svg", "image/svg+xml",
          "png", "image/png",
          "woff2", "font/woff2");

  private final String type;
  private final byte[] plain;
  private final byte[] gzipped;
  private final byte @Nullable [] brotli;

  public Asset(String name, byte[] content) {
    this(name, content, null);
  }

  /** The build has compressed some files with Brotli too. */
  Asset(String name, byte[] content, byte @Nullable [] brotli) {
    this.brotli = brotli;
    this.type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), PLAIN_TEXT);
    this.plain = content;
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(buffer)) {
      gzip.write(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    this.gzipped = buffer.toByteArray();
  }

  public String type() {
    return type;
  }

  public byte[] plain() {
    return plain;
  }

  public byte @Nullable [] brotli() {
    return brotli;
  }

  public byte[] gzipped() {
    return gzipped;
  }
}
