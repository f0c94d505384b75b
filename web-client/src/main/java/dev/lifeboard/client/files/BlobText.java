package dev.lifeboard.client.files;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.Limits;
import dev.lifeboard.engine.message.Message;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint8Array;

/** Gets the text of a file that a person chose, plain or gzipped, within the limit on size. */
final class BlobText {
  private static final Message TOO_LARGE = Message.of("format.tooLarge", Limits.MEGABYTES);
  private static final Message UNREADABLE = Message.of("files.unreadable");
  private static final Message DAMAGED = Message.of("format.gzip");

  private static final int LONGEST_MAGIC = 8;

  private BlobText() {}

  static Later<String> of(Blob blob) {
    return bytes(blob, 2)
        .chain(
            first ->
                isGzip(first)
                    ? measured(blob).chain(fits -> Later.from(blobOf(inflating(blob)), DAMAGED))
                    : Later.<JSObject>of(blob))
        .chain(plain -> decoded((Blob) plain));
  }

  private static Later<String> decoded(Blob blob) {
    return bytes(blob, LONGEST_MAGIC)
        .chain(
            first ->
                Format.isBinary(first)
                    ? bytes(blob, Limits.BYTES).map(Format::binaryText)
                    : Browser.textOf(blob));
  }

  /** The first bytes of a file, as they are stored. */
  static Later<byte[]> bytes(Blob blob, int most) {
    if (sizeOf(blob) > Limits.BYTES) {
      return Later.failed(TOO_LARGE);
    }
    return Later.from(firstBytes(blob, most), UNREADABLE)
        .map(buffer -> new Int8Array((ArrayBuffer) buffer).toJavaArray());
  }

  private static boolean isGzip(byte[] first) {
    return first.length == 2 && first[0] == 0x1F && first[1] == (byte) 0x8B;
  }

  /** Inflates once without keeping anything, so that a gzip bomb is refused in no memory at all. */
  private static Later<Integer> measured(Blob blob) {
    Later<Integer> fits = new Later<>();
    measure(((Stream) inflating(blob)).getReader(), 0, fits);
    return fits;
  }

  private static void measure(Reader reader, int size, Later<Integer> fits) {
    if (size > Limits.BYTES) {
      reader.cancel();
      fits.fail(TOO_LARGE);
      return;
    }
    Later.from(reader.read(), DAMAGED)
        .otherwise(fits::fail)
        .then(
            result -> {
              Chunk chunk = (Chunk) result;
              if (chunk.done) {
                fits.complete(size);
              } else {
                measure(reader, size + chunk.value.getLength(), fits);
              }
            });
  }

  @SuppressWarnings("NullAway.Init")
  private abstract static class Chunk implements JSObject {
    boolean done;
    Uint8Array value;
  }

  /** As a double, since a file may be larger than an int can say. */
  @JSBody(params = "blob", script = "return blob.size;")
  private static native double sizeOf(Blob blob);

  private interface Stream extends JSObject {
    Reader getReader();
  }

  private interface Reader extends JSObject {
    JSObject read();

    void cancel();
  }

  @JSBody(
      params = {"blob", "most"},
      script = "return blob.slice(0, most).arrayBuffer();")
  private static native JSObject firstBytes(JSObject blob, int most);

  @JSBody(
      params = "blob",
      script = "return blob.stream().pipeThrough(new DecompressionStream('gzip'));")
  private static native JSObject inflating(JSObject blob);

  @JSBody(params = "bytes", script = "return new Response(bytes).blob();")
  private static native JSObject blobOf(JSObject bytes);
}
