package dev.lifeboard.client.life.open;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.shell.FileInput;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLTextAreaElement;
import org.teavm.jso.file.Blob;

/** Reads a pattern that is chosen, dropped or pasted, hands it on, and says how that went. */
public final class PatternOpener {
  private static final String TOPIC = "file";

  private final LifeContext life;
  private final FileInput fileInput;
  private final Dialog touchDialog;

  /** What is being read, if anything. */
  private @Nullable Message reading;

  /** Counts the attempts, so that one that was cancelled or overtaken knows it. */
  private int attempts;

  public PatternOpener(LifeContext life) {
    this.life = life;
    fileInput = new FileInput(life.shell(), this::open);
    touchDialog = life.shell().dialog("open");
    View box = View.of("textarea.pasted").attr("rows", "5").attr("spellcheck", "false");
    HTMLTextAreaElement typed = (HTMLTextAreaElement) box.element();
    touchDialog.add(
        Controls.button("open.choose", "folder-open", fileInput::choose).styled("primary"),
        View.of("div.stack", View.of("label").attr("for", box.id()).say("open.box"), box),
        Controls.button("open.text", () -> open(Browser.blobOf(typed.getValue()), false)),
        Controls.button("open.asGhost", () -> open(Browser.blobOf(typed.getValue()), true)));
    life.shell().addAction("open", "folder-open", this::offer);
    life.shell().shortcuts().add("Ctrl+O", "open", this::offer);
    life.shell().shortcuts().describe(() -> "Ctrl+V", "open.paste");
    life.shell()
        .notices()
        .track(
            () -> reading == null ? null : Message.of("open.reading", reading),
            Controls.progress("open.progress", life.files()::progress),
            this::cancel)
        .styled("reading");
    life.simulation().onStatus(this::forgetIfReplaced);
  }

  /** A touch screen has no Ctrl+V, so there Open offers a box to paste into as well. */
  private void offer() {
    if (Browser.isTouchScreen()) {
      touchDialog.open();
    } else {
      fileInput.choose();
    }
  }

  private void open(Blob blob, boolean pasted) {
    open(blob, pasted, ReadOptions.DEFAULT);
  }

  private void open(Blob blob, boolean pasted, ReadOptions options) {
    String name = Data.asData(blob).text("name");
    Message source =
        name.isEmpty() ? Message.of("open.pasted") : Message.of("open.file", Excerpt.of(name));
    cancel();
    touchDialog.close();
    life.shell().notices().dismiss(TOPIC);
    int attempt = attempts;
    reading = source;
    life.files()
        .read(blob, options)
        .always(() -> reading = attempt == attempts ? null : reading)
        .chain(
            file ->
                (pasted
                        ? life.editing().paste(file)
                        : life.persistence().openFile(file).map(status -> true))
                    .then(
                        opened ->
                            report(
                                source,
                                file,
                                opened,
                                () -> open(blob, !opened, options.withSwapped(true)))))
        .otherwise(
            why -> {
              if (attempt == attempts) {
                View partly =
                    Controls.button(
                        "open.partial", () -> open(blob, pasted, options.withLenient(true)));
                life.shell()
                    .notices()
                    .warn(
                        TOPIC,
                        Message.of("open.failed", source, why),
                        partly.visible(() -> why.key().equals(PatternReader.CUT_OFF)));
              }
            });
  }

  /** What was said about a file goes when its board does. */
  private void forgetIfReplaced(Status before, Status now) {
    if (now.report().metadata != before.report().metadata) {
      life.shell().notices().dismiss(TOPIC);
    }
  }

  private void cancel() {
    if (reading != null) {
      attempts++;
      reading = null;
      life.files().cancel();
    }
  }

  /** A ghost speaks for itself, unless its file had faults. */
  private void report(Message source, PackedFile file, boolean opened, Runnable swap) {
    String name = Excerpt.of(file.metadata.name);
    Message report =
        Message.of(
            opened ? "open.done" : "open.read",
            name.isEmpty() ? source : Message.of("open.file", name));
    List<Message> warnings = file.metadata.warnings();
    boolean guessed = false;
    for (Message warning : warnings) {
      guessed |= warning.key().equals(PatternReader.GUESSED_SYMBOL);
      report = Message.of("open.then", report, warning);
    }
    if (guessed) {
      life.shell().notices().warn(TOPIC, report, Controls.button("open.swap", swap));
    } else if (!warnings.isEmpty()) {
      life.shell().notices().warn(TOPIC, report);
    } else if (opened) {
      life.shell().notices().brief(TOPIC, report);
    }
  }
}
