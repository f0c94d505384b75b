package dev.lifeboard.client.shell;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.file.Blob;

/** Takes in whatever a person chooses, drops on the page or pastes, as blobs. */
public final class FileInput {
  private static final String TEXT_BOXES = "input[type=text], input[type=search]";

  private final Receiver receiver;
  private final View chooser;

  /** Drags enter each element before they leave the last, so only a count tells when they go. */
  private int dragDepth;

  /** What a mode does with it. */
  public interface Receiver {
    /** There is at least one blob, and each has a "name" if it is a file. */
    void receive(Blob[] blobs, boolean pasted);
  }

  public FileInput(Shell shell, Receiver receiver) {
    this.receiver = receiver;
    chooser = Controls.fileChooser(files -> receiver.receive(files, false));
    View target = View.of("div.drop-target", View.of("p").say("open.drop"));
    shell.stage().add(chooser, target.visible(() -> dragDepth > 0));

    listen("paste", this::paste);
    listen("dragenter", event -> dragDepth += wantsDrag(event) ? 1 : 0);
    listen("dragleave", event -> dragDepth = Math.max(0, dragDepth - (wantsDrag(event) ? 1 : 0)));
    listen("dragover", this::allowDrop);
    listen("drop", this::drop);
  }

  /** The whole text of a blob, for a mode whose files are small enough to read on the page. */
  public static Later<String> textOf(Blob blob, int mostMegabytes, String tooLargeKey) {
    return blob.getSize() > mostMegabytes * 1_000_000
        ? Later.failed(Message.of(tooLargeKey, mostMegabytes))
        : Browser.textOf(blob);
  }

  /** Lets the chooser take several files at once. */
  public void allowSeveral() {
    chooser.attr("multiple", "");
  }

  /** Shows the system's file chooser. */
  public void choose() {
    chooser.element().click();
  }

  /** A box keeps what is pasted into it, unless that is a pattern, which no box has a use for. */
  private void paste(Event event) {
    Data clipboard = Data.asData(event).child("clipboardData");
    String text = plainText(clipboard);
    boolean patternLike = text.trim().contains("\n") || (text.contains("o") && text.contains("$"));
    if (!Shortcuts.isWithin(event.getTarget(), "dialog, textarea")
        && (patternLike || !Shortcuts.isWithin(event.getTarget(), TEXT_BOXES))) {
      take(event, clipboard);
    }
  }

  private static boolean wantsDrag(Event event) {
    return carries(event, "Files")
        || (carries(event, "text/plain")
            && !Shortcuts.isWithin(event.getTarget(), "textarea, " + TEXT_BOXES));
  }

  private void allowDrop(Event event) {
    if (wantsDrag(event)) {
      event.preventDefault();
    }
  }

  private void drop(Event event) {
    dragDepth = 0;
    if (wantsDrag(event)) {
      take(event, Data.asData(event).child("dataTransfer"));
    }
  }

  /** A spreadsheet puts a picture of its cells on the clipboard beside their text. */
  private void take(Event event, Data transfer) {
    event.preventDefault();
    Blob[] files = Browser.filesOf(transfer);
    String text = plainText(transfer);
    boolean isText =
        files.length == 0
            || (!text.isEmpty() && Data.asData(files[0]).text("type").startsWith("image/"));
    receiver.receive(
        isText ? new Blob[] {Browser.blobOf(text)} : files, event.getType().equals("paste"));
  }

  /** Listens after everything in the page has had its turn, and leaves alone what was taken. */
  private static void listen(String type, Consumer<Event> handler) {
    HTMLDocument.current()
        .addEventListener(
            type,
            event -> {
              if (!UiEvent.of(event).defaultPrevented) {
                handler.accept(event);
                Redraw.request();
              }
            });
  }

  @JSBody(params = "transfer", script = "return transfer.getData('text/plain');")
  private static native String plainText(JSObject transfer);

  @JSBody(
      params = {"event", "type"},
      script = "return event.dataTransfer.types.includes(type);")
  private static native boolean carries(Event event, String type);
}
