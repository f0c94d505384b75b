package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.message.Message;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSString;

/** Takes cells to the system's clipboard, and from it or from any text to the ghost. */
final class Clipboard {
  private static final String TOPIC = "clipboard";

  private final EditingContext page;
  private final FileLink files;
  private final Notices notices;

  Clipboard(EditingContext page, FileLink files) {
    this.page = page;
    this.files = files;
    notices = page.shell().notices();
  }

  void stamp(String text) {
    notices.dismiss(TOPIC);
    files
        .read(text)
        .then(file -> page.simulation().run(LifeProtocol.STAMP, file))
        .otherwise(why -> notices.warn(TOPIC, why));
  }

  /** Where the browser keeps its clipboard from the page, what was copied here is still to hand. */
  void paste() {
    Later.from(read(), Message.of("browser.noClipboard"))
        .then(clipboard -> stamp(((JSString) clipboard).stringValue()))
        .otherwise(refused -> page.simulation().run(LifeProtocol.STAMP_COPIED));
  }

  void copy(boolean cut) {
    Later<PackedFile> cells = page.simulation().run(LifeProtocol.COPY, JSBoolean.valueOf(cut));
    Later<WrittenFile> file = cells.chain(taken -> files.write(taken, "", false));
    Later<WrittenFile> copied = Browser.copy(file.map(written -> written.text)).chain(done -> file);
    cells.then(
        taken ->
            copied
                .then(
                    written -> notices.brief(TOPIC, Message.of("edit.copied." + written.extension)))
                .otherwise(why -> notices.show(TOPIC, Message.of("edit.copiedHere"))));
  }

  @JSBody(
      script =
          "return navigator.clipboard && navigator.clipboard.readText"
              + " ? navigator.clipboard.readText() : Promise.reject();")
  private static native JSObject read();
}
