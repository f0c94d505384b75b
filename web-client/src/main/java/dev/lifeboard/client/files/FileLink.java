package dev.lifeboard.client.files;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.Message;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** Stands for the file worker on the page. Files come and go as {@link PackedFile} spells them. */
public final class FileLink {
  /** Fetching must not compete with the first frames. */
  private static final int PREPARE_AFTER_MILLIS = 2000;

  private boolean prepared;
  private double progress;
  private final LazyWorker worker =
      new LazyWorker("file-worker", report -> progress = report.number("share"));

  /** Fetches the worker ahead of need, so that a board can be saved after the server has gone. */
  public void prepare() {
    if (!prepared) {
      prepared = true;
      Window.setTimeout(worker::link, PREPARE_AFTER_MILLIS);
    }
  }

  public Later<Data> read(String text) {
    return readFrom(Data.create().put("text", text));
  }

  /** Reads what was saved or shared earlier, which must open though it might be refused today. */
  public Later<Data> readStored(String text) {
    return readFrom(Data.create().put("text", text).put("lenient", true));
  }

  /** Reads a file, which may be gzipped. */
  public Later<Data> read(JSObject blob, ReadOptions options) {
    return readFrom(
        Data.create()
            .put("blob", blob)
            .put("lenient", options.lenient())
            .put("swapped", options.swapped()));
  }

  /** What share of the current file has been read; 0 until there is any telling. */
  public double progress() {
    return progress;
  }

  /** Gives "text" and "extension". With no format id, it is the compact one that loses nothing. */
  public Later<Data> write(Data file, String formatId, boolean force) {
    return call(
        "write", Data.create().put("file", file).put("format", formatId).put("force", force));
  }

  public Later<Data> call(String command, Data arguments) {
    return worker
        .link()
        .call(command, arguments)
        .recover(
            why ->
                Later.failed(
                    why.key().equals("worker.stopped") ? Message.of("files.stopped") : why));
  }

  /** Fails whatever the worker is doing, at once. */
  public void cancel() {
    worker.link().restart();
  }

  private Later<Data> readFrom(Data source) {
    progress = 0;
    return call("read", source);
  }
}
