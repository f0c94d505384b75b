package dev.lifeboard.client.files;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.figure.GifWriter;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.Limits;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Reads and writes files on a thread of its own. The board that is open lives in another, so it
 * plays on meanwhile and nothing that a file does can reach it.
 */
public final class FileWorker {
  private final WorkerHost host = new WorkerHost();
  private @Nullable GifWriter gif;

  private FileWorker() {
    host.answerLater("read", this::read);
    host.answer("write", FileWorker::write);
    host.on(
        "gif.begin", size -> gif = new GifWriter(size.integer("width"), size.integer("height")));
    host.on("gif.frame", this::addFrame);
    host.answer("gif.finish", nothing -> finishGif());
  }

  public static void main(String[] args) {
    new FileWorker();
  }

  private Later<Data> read(Data source) {
    Later<String> text =
        source.has("blob") ? BlobText.of(source.child("blob")) : Later.of(source.text("text"));
    ReadOptions options =
        ReadOptions.DEFAULT
            .withLenient(source.flag("lenient"))
            .withSwapped(source.flag("swapped"))
            .withProgress(this::report);
    return text.map(whole -> PackedFile.pack(PatternReader.read(whole, options)));
  }

  private void report(double share) {
    host.emit("progress", Data.create().put("share", share));
  }

  private static Data write(Data order) {
    PatternFile file = PackedFile.unpack(order.child("file"));
    String id = order.text("format");
    Format format = id.isEmpty() ? PatternReader.compactFormat(file.board()) : Format.withId(id);
    if (format == null) {
      throw new InputException("life.bad.format", id, String.join(", ", Format.ids()));
    }
    List<Message> changes = format.changes(file.board());
    if (!id.isEmpty() && !order.flag("force") && !changes.isEmpty()) {
      throw new InputException("export.refused", changes.get(0));
    }
    return Data.create().put("text", format.write(file)).put("extension", format.extension());
  }

  private void addFrame(Data frame) {
    GifWriter writer = requireNonNull(gif);
    writer.addFrame(frame.ints("pixels"), frame.integer("hundredths"));
    if (writer.size() > Limits.BYTES) {
      gif = null;
      throw new InputException("format.tooLarge", Limits.MEGABYTES);
    }
  }

  private Data finishGif() {
    byte[] bytes = requireNonNull(gif).finish();
    gif = null;
    return Data.create().put("bytes", Int8Array.fromJavaArray(bytes));
  }
}
