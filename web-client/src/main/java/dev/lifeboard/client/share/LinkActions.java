package dev.lifeboard.client.share;

import dev.lifeboard.client.storage.Links;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Offers the ways to pass a stored link on: the share sheet, a QR code, and a player to embed. */
final class LinkActions {
  private static final String QR = "share.qr";
  private static final String EMBED = "share.embed";

  private final Supplier<String> link;
  private final Supplier<String> title;
  private final BooleanSupplier isLesson;

  /** The key of the button whose panel is open, or "". */
  private String opened = "";

  /**
   * The link is "" until there is one, and the title if there is none. No player shows a lesson.
   */
  LinkActions(Supplier<String> link, Supplier<String> title, BooleanSupplier isLesson) {
    this.link = link;
    this.title = title;
    this.isLesson = isLesson;
  }

  View view() {
    View send = Controls.button("share.send", "share-2", () -> send(name(), link.get()));
    return View.of(
            "div.stack",
            View.of(
                "div.hand-over",
                send.visible(LinkActions::canSend),
                opener(QR, "qr-code"),
                opener(EMBED, "code-xml").visible(() -> !isLesson.getAsBoolean())),
            qrCode().visible(() -> opened.equals(QR)),
            new LinkBox("share.embed.code", "share.embed.copy", this::snippet)
                .view()
                .add(Controls.hint("share.embed.hint")))
        .visible(() -> !link.get().isEmpty());
  }

  private View opener(String key, String icon) {
    return Controls.button(key, icon, () -> opened = opened.equals(key) ? "" : key)
        .state("aria-expanded", () -> opened.equals(key));
  }

  private View qrCode() {
    View picture = View.of("img").attr("alt", () -> Texts.of("share.qr.picture"));
    picture.attr(
        "src",
        () -> opened.equals(QR) && !id().isEmpty() ? Links.withRoot("qr/" + id() + ".svg") : null);
    View screen = View.of("div.qr-code", picture, View.of("p").text(link));
    Runnable toggle = () -> toggleFullScreen(screen.element());
    return View.of(
        "div.stack",
        screen.onClick(toggle),
        Controls.button("share.qr.fill", "scan", toggle)
            .styled("quiet")
            .visible(LinkActions::canFillScreen));
  }

  private String snippet() {
    if (!opened.equals(EMBED) || id().isEmpty() || isLesson.getAsBoolean()) {
      return "";
    }
    String root = link.get().substring(0, link.get().lastIndexOf("/b/"));
    return "<iframe src=\""
        + attribute(root + "/embed/" + id())
        + "\" title=\""
        + attribute(name())
        + "\" width=\"640\" height=\"480\" loading=\"lazy\""
        + " style=\"border:0;max-width:100%\"></iframe>";
  }

  private String id() {
    return Links.idIn(link.get());
  }

  private String name() {
    return title.get().isEmpty() ? "Lifeboard" : title.get();
  }

  private static String attribute(String text) {
    return text.replace("&", "&amp;").replace("\"", "&quot;").replace("<", "&lt;");
  }

  @JSBody(script = "return !!navigator.share;")
  private static native boolean canSend();

  /** It rejects when the person closes the sheet, which needs no answer. */
  @JSBody(
      params = {"title", "url"},
      script = "navigator.share({title: title, url: url}).catch(Object);")
  private static native void send(String title, String url);

  @JSBody(script = "return !!document.fullscreenEnabled;")
  private static native boolean canFillScreen();

  @JSBody(
      params = "element",
      script =
          "if (document.fullscreenElement) { document.exitFullscreen(); }"
              + " else if (document.fullscreenEnabled) { element.requestFullscreen().catch(Object); }")
  private static native void toggleFullScreen(HTMLElement element);
}
