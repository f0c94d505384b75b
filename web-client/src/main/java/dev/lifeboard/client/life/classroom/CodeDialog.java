package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows the class's code, its address and its QR code, large enough for the back of the room. */
final class CodeDialog {
  private final Dialog dialog;
  private String root = Browser.address("");

  CodeDialog(ClassPage page, String code, Supplier<@Nullable Message> headcount) {
    dialog = page.dialog("class.joinAt");
    dialog.view().styled("class-code");
    View picture =
        View.of("img")
            .attr("alt", () -> Texts.of("class.qr"))
            .attr("src", () -> Links.withRoot("qr/c/" + code + ".svg"));
    View words =
        View.of(
            "div.stack",
            View.of("p.class-address").text(() -> shortened(root) + "c/" + code),
            letters(code),
            View.of("p.caption").attr("role", "status").say(headcount));
    dialog.add(
        View.of("div.class-invitation", picture, words),
        View.of("p.note").say("class.localOnly").visible(() -> Links.isLocal(root)));
    // Only the server knows the address at which the room can reach it.
    Http.get(Links.withRoot(ClassApi.ROOT))
        .then(answer -> root = answer.body().has("root") ? answer.body().text("root") : root);
  }

  /** The code, which a screen reader spells. */
  static View letters(String code) {
    StringBuilder spelt = new StringBuilder();
    for (int at = 0; at < code.length(); at++) {
      spelt.append(code.charAt(at)).append(' ');
    }
    return View.of("p.class-letters")
        .attr("role", "img")
        .attr("aria-label", spelt.toString().trim())
        .attr("translate", "no")
        .text(code);
  }

  String root() {
    return root;
  }

  void open() {
    dialog.open();
  }

  /** A browser needs no scheme typed, unless it is the plain one, which some no longer assume. */
  private static String shortened(String address) {
    return address.startsWith("https://") ? address.substring("https://".length()) : address;
  }
}
