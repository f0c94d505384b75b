package dev.lifeboard.client.life.export;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.client.protocol.files.FormatLosses;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.figure.FigureFormat;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Offers the board as a file or on the clipboard, and says first what the format would lose. */
public final class ExportFeature {
  private final LifeLink life;
  private final FileLink files = new FileLink();
  private final Dialog dialog;
  private final View losses = View.of("ul.note.losses");
  private final PictureExport pictures;
  private String format = Format.RLE.id();
  private List<FormatLosses> lossesByFormat = List.of();
  private @Nullable Message problem;
  private @Nullable Message outcome;
  private boolean busy;

  /** Whether the person has chosen this format although the board would run otherwise in it. */
  private boolean forced;

  private ExportFeature(FeatureScript script, LifeLink life) {
    this.life = life;
    pictures = new PictureExport(life, () -> format);
    dialog = script.dialog("feature.export");
    losses.watch(this::listed, changed -> listLosses());
    View progress =
        Controls.progress("export.progress", () -> pictures.isChosen() ? pictures.progress() : 0);

    dialog.add(
        View.of(
            "div.stack",
            Controls.select("export.format", formats(), () -> format, this::choose),
            View.of("p.hint").say(() -> Message.of("export.about." + format))),
        losses.visible(() -> !listed().isEmpty()),
        View.of(
                "div.stack",
                View.of("p").say("export.changes"),
                Controls.row(
                    Controls.button("export.anyway", () -> forced = true),
                    Controls.button("export.useRle", () -> choose(Format.RLE.id()))
                        .styled("primary")))
            .visible(this::mustAsk),
        pictures.view(this::forgetOutcome),
        Controls.problem(() -> problem != null ? problem : pictures.problem()),
        View.of(
                "div.row.exporting",
                progress,
                Controls.button("ui.cancel", this::cancel).styled("snug"))
            .visible(() -> busy),
        Controls.row(
                Controls.button("export.copy", "copy", () -> attempt(this::copy, "export.copied"))
                    .visible(
                        () ->
                            isText()
                                || (format.equals(FigureFormat.PNG.id())
                                    && Browser.canCopyLater())),
                Controls.button(
                        "export.download", "download", () -> attempt(this::save, "export.saved"))
                    .styled("primary"))
            .visible(() -> !mustAsk()),
        View.of("p.hint.outcome").attr("role", "status").say(() -> outcome));
    dialog.view().behind("feature.export").on("close", event -> close());
    script.on("feature.export", this::open);
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    Texts.include("figure");
    return new FeatureScript(host).start(script -> new ExportFeature(script, new LifeLink(host)));
  }

  private static List<String> formats() {
    List<String> formats = new ArrayList<>(Format.ids());
    formats.addAll(PictureExport.formats());
    formats.add(WebPage.ID);
    return formats;
  }

  /** Pauses, so that what is written is the generation on show and its losses are as listed. */
  private void open() {
    choose(format);
    pictures.reset();
    lossesByFormat = List.of();
    life.call(LifeProtocol.PAUSE);
    life.call(LifeProtocol.BOARD)
        .chain(board -> files.call(FileProtocol.LOSSES, board.file))
        .then(report -> lossesByFormat = report.formats());
    dialog.open();
  }

  private void choose(String chosen) {
    format = chosen;
    forced = false;
    forgetOutcome();
  }

  private void close() {
    cancel();
    pictures.close();
  }

  private void forgetOutcome() {
    problem = null;
    outcome = null;
  }

  private boolean isText() {
    Format chosen = Format.withId(format);
    return chosen != null && !chosen.isBinary();
  }

  private boolean mustAsk() {
    return !forced && !chosenLosses().changes().isEmpty();
  }

  private FormatLosses chosenLosses() {
    for (FormatLosses each : lossesByFormat) {
      if (each.format.equals(format)) {
        return each;
      }
    }
    return FormatLosses.of(format, List.of(), List.of());
  }

  private List<Message> listed() {
    List<Message> listed = chosenLosses().changes();
    listed.addAll(chosenLosses().losses());
    return listed;
  }

  private void listLosses() {
    losses.clear();
    for (Message loss : listed()) {
      losses.add(View.of("li").say(() -> loss));
    }
  }

  private void attempt(Supplier<Later<?>> job, String doneKey) {
    if (busy) {
      return;
    }
    forgetOutcome();
    busy = true;
    Later.of(doneKey)
        .chain(begun -> job.get().map(result -> begun))
        .then(done -> outcome = Message.of(done))
        .otherwise(why -> problem = why)
        .always(() -> busy = false);
  }

  private void cancel() {
    if (pictures.isChosen()) {
      pictures.cancel();
    } else if (busy) {
      files.cancel();
    }
  }

  private Later<?> save() {
    return life.call(LifeProtocol.METADATA)
        .chain(metadata -> save(fileName(metadata.name)).map(saved -> true));
  }

  private Later<WrittenFile> write() {
    return life.call(LifeProtocol.BOARD).chain(board -> files.write(board.file, format, forced));
  }

  private Later<?> save(String name) {
    if (format.equals(WebPage.ID)) {
      return WebPage.of(life, name).then(page -> Browser.download(name + "." + WebPage.ID, page));
    }
    if (pictures.isChosen()) {
      String extension = pictures.extension();
      return pictures.make().then(blob -> Browser.download(name + "." + extension, blob));
    }
    return write()
        .then(
            file ->
                Browser.download(name + "." + file.extension, Browser.blobOf(file.content, "")));
  }

  private Later<?> copy() {
    return pictures.isChosen()
        ? Browser.copy(
            "image/png", pictures.make().map(png -> png), Message.of("export.noPictureClipboard"))
        : Browser.copy(write().map(file -> file.text));
  }

  /** The pattern's name less any extension; the browser takes out what a disk cannot hold. */
  private static String fileName(String name) {
    int dot = name.lastIndexOf('.');
    List<String> endings = formats();
    Format.written().forEach(each -> endings.add(each.extension()));
    boolean extended = dot > 0 && endings.contains(name.substring(dot + 1));
    return name.isEmpty()
        ? "board"
        : name.substring(0, Math.min(80, extended ? dot : name.length()));
  }
}
