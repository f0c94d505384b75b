package dev.lifeboard.client.files;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.client.protocol.files.FormatLosses;
import dev.lifeboard.client.protocol.files.GifFrame;
import dev.lifeboard.client.protocol.files.LossReport;
import dev.lifeboard.client.protocol.files.ReadRequest;
import dev.lifeboard.client.protocol.files.WriteRequest;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.figure.GifWriter;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.Limits;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Reads and writes files on a thread of its own. The board that is open lives in another, so it
 * plays on meanwhile and nothing that a file does can reach it.
 */
public final class FileWorker {
  private final WorkerHost host = new WorkerHost();
  private @Nullable GifWriter gif;

  private FileWorker() {
    host.answerLater(FileProtocol.READ, this::read);
    host.answer(FileProtocol.WRITE, FileWorker::write);
    host.answer(FileProtocol.LOSSES, file -> losses(file.unpack()));
    host.on(FileProtocol.BEGIN_GIF, size -> gif = new GifWriter(size.width, size.height));
    host.on(FileProtocol.ADD_TO_GIF, this::addFrame);
    host.answer(FileProtocol.FINISH_GIF, none -> finishGif());
  }

  public static void main(String[] args) {
    new FileWorker();
  }

  private Later<PackedFile> read(ReadRequest source) {
    Later<String> text = source.blob == null ? Later.of(source.text) : BlobText.of(source.blob);
    ReadOptions options =
        ReadOptions.DEFAULT
            .withLenient(source.lenient)
            .withSwapped(source.swapped)
            .withProgress(this::report);
    return text.map(whole -> PackedFile.of(PatternReader.read(whole, options)));
  }

  private void report(double share) {
    host.emit(FileProtocol.PROGRESS, JSNumber.valueOf(share));
  }

  private static WrittenFile write(WriteRequest order) {
    PatternFile file = order.file.unpack();
    String id = order.format;
    Format format = id.isEmpty() ? PatternReader.compactFormat(file.board()) : Format.withId(id);
    if (format == null) {
      throw new InputException("life.bad.format", id, String.join(", ", Format.ids()));
    }
    List<Message> changes = format.changes(file.board());
    if (!id.isEmpty() && !order.force && !changes.isEmpty()) {
      throw new InputException("export.refused", changes.get(0));
    }
    return WrittenFile.of(format.write(file), format.extension());
  }

  private static LossReport losses(PatternFile file) {
    List<FormatLosses> formats = new ArrayList<>();
    for (Format format : Format.written()) {
      formats.add(FormatLosses.of(format.id(), format.changes(file.board()), format.losses(file)));
    }
    return LossReport.of(formats);
  }

  private void addFrame(GifFrame frame) {
    GifWriter writer = requireNonNull(gif);
    writer.addFrame(frame.pixels.toJavaArray(), frame.hundredths);
    if (writer.size() > Limits.BYTES) {
      gif = null;
      throw new InputException("format.tooLarge", Limits.MEGABYTES);
    }
  }

  private Int8Array finishGif() {
    byte[] bytes = requireNonNull(gif).finish();
    gif = null;
    return Int8Array.fromJavaArray(bytes);
  }
}
