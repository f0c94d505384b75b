package dev.lifeboard.client.life.open;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.client.protocol.files.ReadRequest;
import dev.lifeboard.client.shell.FileInput;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.format.GollyReading;
import dev.lifeboard.engine.format.OpenedFiles;
import dev.lifeboard.engine.format.PatternReader;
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
  private final Notices notices;
  private final FileInput fileInput;
  private final Dialog touchDialog;

  /** What is being read, if anything. */
  private @Nullable Message reading;

  /** Counts the attempts, so that one that was cancelled or overtaken knows it. */
  private int attempts;

  /** The files that were last refused for want of a rule. */
  private Blob[] waiting = {};

  public PatternOpener(LifeContext life) {
    this.life = life;
    notices = life.shell().notices();
    fileInput = new FileInput(life.shell(), this::open);
    fileInput.allowSeveral();
    touchDialog = life.shell().dialog("open");
    View box = View.of("textarea.pasted").attr("rows", "5").attr("spellcheck", "false");
    HTMLTextAreaElement typed = (HTMLTextAreaElement) box.element();
    touchDialog.add(
        Controls.button("open.choose", "folder-open", fileInput::choose).styled("primary"),
        View.of("div.stack", View.of("label").attr("for", box.id()).say("open.box"), box),
        Controls.button(
            "open.text", () -> open(new Blob[] {Browser.blobOf(typed.getValue())}, false)),
        Controls.button(
            "open.asGhost", () -> open(new Blob[] {Browser.blobOf(typed.getValue())}, true)));
    life.shell().addAction("open", "folder-open", this::offer);
    life.shell().shortcuts().add("Ctrl+O", "open", this::offer);
    life.shell().shortcuts().describe(() -> "Ctrl+V", "open.paste");
    notices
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

  private void open(Blob[] blobs, boolean pasted) {
    open(ReadRequest.of(blobs, notices.isPending(TOPIC) ? waiting : new Blob[0]), pasted);
  }

  private void open(ReadRequest request, boolean pasted) {
    String name = Data.asData(request.blobs[0]).text("name");
    Message source =
        name.isEmpty() || request.blobs.length > 1
            ? Message.of(name.isEmpty() ? "open.pasted" : "open.files")
            : Message.of("open.file", Excerpt.of(name));
    cancel();
    touchDialog.close();
    notices.dismiss(TOPIC);
    waiting = new Blob[0];
    int attempt = attempts;
    reading = source;
    life.files()
        .read(request)
        .always(() -> reading = attempt == attempts ? null : reading)
        .chain(file -> take(file, pasted).then(opened -> report(source, file, opened, request)))
        .otherwise(
            why -> {
              if (attempt == attempts) {
                refuse(source, why, request, pasted);
              }
            });
  }

  /** Completes with whether the file became the board, and not a ghost or only its rule. */
  private Later<Boolean> take(PackedFile file, boolean pasted) {
    for (Message warning : file.metadata.warnings()) {
      if (warning.key().equals(OpenedFiles.ONLY_A_RULE)) {
        return life.simulation().setRule(file.rule).map(set -> false);
      }
    }
    return pasted
        ? life.editing().paste(file)
        : life.persistence().openFile(file).map(status -> true);
  }

  private void refuse(Message source, Message why, ReadRequest request, boolean pasted) {
    Message failure = Message.of("open.failed", source, why);
    if (why.key().startsWith(FileProtocol.NEEDS_RULE)) {
      waiting = why.key().equals(FileProtocol.NEEDS_RULE) ? request.blobs : request.waiting;
      notices.warn(TOPIC, failure, Controls.button("open.chooseRule", fileInput::choose));
    } else if (why.key().equals(PatternReader.CUT_OFF)) {
      notices.warn(
          TOPIC, failure, again("open.partial", () -> request.lenient = true, request, pasted));
    } else {
      notices.warn(TOPIC, failure);
    }
  }

  /** A button that reads the same files another way. */
  private View again(String label, Runnable change, ReadRequest request, boolean pasted) {
    return Controls.button(
        label,
        () -> {
          change.run();
          open(request, pasted);
        });
  }

  /** What was said about a file goes when its board does. */
  private void forgetIfReplaced(Status before, Status now) {
    if (now.report().metadata != before.report().metadata) {
      notices.dismiss(TOPIC);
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
  private void report(Message source, PackedFile file, boolean opened, ReadRequest request) {
    String name = Excerpt.of(file.metadata.name);
    Message report =
        Message.of(
            opened ? "open.done" : "open.read",
            name.isEmpty() ? source : Message.of("open.file", name));
    List<Message> warnings = file.metadata.warnings();
    View[] buttons = {};
    for (Message warning : warnings) {
      report = Message.of("open.then", report, warning);
      if (warning.key().equals(OpenedFiles.ONLY_A_RULE)) {
        notices.brief(TOPIC, new Message("open.ruleSet", warning.values()));
        return;
      } else if (warning.key().equals(PatternReader.GUESSED_SYMBOL)) {
        buttons = new View[] {again("open.swap", () -> request.swapped = true, request, !opened)};
      } else if (warning.key().equals(GollyReading.OFFERED)) {
        buttons =
            new View[] {again("open.asInGolly", () -> request.asInGolly = true, request, !opened)};
      }
    }
    if (!warnings.isEmpty()) {
      notices.warn(TOPIC, report, buttons);
    } else if (opened) {
      notices.brief(TOPIC, report);
    }
  }
}
