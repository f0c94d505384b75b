package dev.lifeboard.client.files;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.client.protocol.files.ReadRequest;
import dev.lifeboard.client.protocol.files.WriteRequest;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.worker.Channel;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.message.Message;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** Stands for the file worker on the page. */
public final class FileLink implements Channel {
  /** Fetching must not compete with the first frames. */
  private static final int PREPARE_AFTER_MILLIS = 2000;

  private double progress;
  private final LazyWorker worker =
      new LazyWorker("file-worker", FileProtocol.PROGRESS, share -> progress = share.doubleValue());

  /**
   * Fetches the worker and something else ahead of need, so that a board can be saved after the
   * server has gone.
   */
  public void prepare(Runnable more) {
    Window.setTimeout(
        () -> {
          worker.link();
          Texts.fetch(Texts.FORMATS);
          more.run();
        },
        PREPARE_AFTER_MILLIS);
  }

  public Later<PackedFile> read(String text) {
    return read(ReadRequest.of(text, false));
  }

  /** Reads what was saved or shared earlier, which must open though it might be refused today. */
  public Later<PackedFile> readStored(String text) {
    return read(ReadRequest.of(text, true));
  }

  public Later<PackedFile> read(ReadRequest request) {
    progress = 0;
    return call(FileProtocol.READ, request);
  }

  /** What share of the current file has been read; 0 until there is any telling. */
  public double progress() {
    return progress;
  }

  /** With no format id, it writes the compact one that loses nothing. */
  public Later<WrittenFile> write(PackedFile file, String formatId, boolean force) {
    return call(FileProtocol.WRITE, WriteRequest.of(file, formatId, force));
  }

  @Override
  public Later<JSObject> send(String command, JSObject argument) {
    return worker
        .link()
        .send(command, argument)
        .recover(
            why ->
                Later.failed(
                    why.key().equals("worker.stopped") ? Message.of("files.stopped") : why));
  }

  /** Fails whatever the worker is doing, at once. */
  public void cancel() {
    worker.link().restart();
  }
}
