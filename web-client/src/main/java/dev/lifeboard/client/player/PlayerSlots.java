package dev.lifeboard.client.player;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;

/** The places in the player that a mode fills. */
public final class PlayerSlots {
  private final View stage = View.of("div.stage");
  private final View figures = View.of("dl.player-figures");
  private final Notices notices = new Notices();

  PlayerSlots() {}

  /** The link to the same board in the whole app, which is hidden while there is none. */
  public static View appLink(Supplier<@Nullable String> address) {
    return View.of(
            "a.button.quiet", Controls.icon("external-link"), View.of("span").say("player.open"))
        .attr("href", address)
        .visible(() -> address.get() != null)
        .attr("target", "_blank")
        .label("player.open")
        .tooltip("player.open");
  }

  /** The area for the board. */
  public View stage() {
    return stage;
  }

  /** Room beside the buttons for two or three readouts. */
  public View figures() {
    return figures;
  }

  public Notices notices() {
    return notices;
  }

  /** Loads one of the mode's own style sheets. */
  public void addStyle(String file) {
    View link = Controls.styleSheet(file);
    HTMLDocument.current().getHead().appendChild(link.element());
  }
}
