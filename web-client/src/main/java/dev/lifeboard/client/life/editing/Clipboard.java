package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.message.Message;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Takes cells to the system's clipboard, and from it or from any text to the ghost. */
final class Clipboard {
  private static final String TOPIC = "clipboard";

  private final EditingContext bench;
  private final FileLink files;
  private final Notices notices;

  Clipboard(EditingContext bench, FileLink files) {
    this.bench = bench;
    this.files = files;
    notices = bench.shell().notices();
  }

  void stamp(String text) {
    notices.dismiss(TOPIC);
    files
        .read(text)
        .then(file -> bench.simulation().run("stamp", Data.create().put("file", file)))
        .otherwise(why -> notices.warn(TOPIC, why));
  }

  /** Where the browser keeps its clipboard from the page, what was copied here is still to hand. */
  void paste() {
    Later.from(read(), Message.of("browser.noClipboard"))
        .then(clipboard -> stamp(Data.asData(clipboard).text("text")))
        .otherwise(refused -> bench.simulation().run("stamp"));
  }

  void copy(boolean cut) {
    Later<Data> cells = bench.simulation().run("selection.copy", Data.create().put("cut", cut));
    Later<Data> file = cells.chain(taken -> files.write(taken, "", false));
    Later<Data> copied =
        Browser.copy(file.map(written -> written.text("text"))).chain(done -> file);
    cells.then(
        taken ->
            copied
                .then(
                    written ->
                        notices.brief(
                            TOPIC, Message.of("edit.copied." + written.text("extension"))))
                .otherwise(why -> notices.show(TOPIC, Message.of("edit.copiedHere"))));
  }

  @JSBody(
      script =
          "return navigator.clipboard && navigator.clipboard.readText"
              + " ? navigator.clipboard.readText()"
              + ".then(function (text) { return {text: text}; }) : Promise.reject();")
  private static native JSObject read();
}
