package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.life.bridge.LearnHost;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.lesson.LessonProtocol;
import dev.lifeboard.client.protocol.lesson.LessonReport;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.life.ViewRequest;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the page lends to whoever has taken a place in a class. */
final class ClassPage {
  final LifeLink life;
  final LearnHost learn;
  final BoardLock lock;

  /** Holds the dialogs, which go when the class does. */
  final View dialogs = View.of("div.class-dialogs");

  private final FeatureHost host;
  private @Nullable FrameReport frame;

  ClassPage(FeatureHost host) {
    this.host = host;
    life = new LifeLink(host);
    learn = (LearnHost) host.mode();
    lock = new BoardLock(host.panel());
    life.onFrame(shown -> frame = shown);
  }

  /** Whether the page has put its first board up, which would replace any opened before it. */
  boolean isReady() {
    return life.status().report().starts > 0;
  }

  boolean isPanelShowing() {
    return host.isShowing() && learn.lesson() == null;
  }

  /**
   * The last picture of the board. If it has stood still since this feature came, one is asked for.
   */
  @Nullable FrameReport frame() {
    if (frame == null) {
      life.call(LifeProtocol.VIEW, ViewRequest.of(life.state().camera.unpack(), false));
    }
    return frame;
  }

  /** The document of the board on screen. In a lesson that is the step's, as the person has it. */
  Later<Data> board() {
    LessonReport lesson = learn.lesson();
    Later<Data> document =
        lesson == null
            ? life.call(PageProtocol.DOCUMENT)
            : Later.of(Data.create().put("pattern", lesson.pattern));
    return document.map(board -> board.put("kind", Mode.LIFE.kind()));
  }

  /** The same, but in a lesson the whole lesson. */
  Later<Data> boardOrLesson() {
    return learn.lesson() == null ? board() : life.call(LessonProtocol.CURRENT);
  }

  static View tournamentLink(Seat seat) {
    return View.of(
            "a.button.class-link", Controls.icon("swords"), View.of("span").say("class.tournament"))
        .attr("href", Mode.BATTLE.path() + seat.query());
  }

  Dialog dialog(String titleKey) {
    Dialog dialog = new Dialog(titleKey);
    dialogs.add(dialog.view());
    return dialog;
  }

  /** A dialog that is opened once, and then dropped. */
  Dialog passingDialog(String titleKey) {
    Dialog dialog = dialog(titleKey);
    dialog.view().on("close", event -> dialogs.remove(dialog.view()));
    return dialog;
  }

  /** Asks before something that cannot be undone. The key names it, and with ".confirm" does it. */
  void confirm(String key, Message consequence, Supplier<Later<?>> action) {
    Dialog dialog = passingDialog(key);
    Attempt attempt = new Attempt();
    View cancel = Controls.button("ui.cancel", dialog::close).attr("autofocus", "");
    View go =
        Controls.button(
            key + ".confirm", () -> attempt.run(() -> action.get().then(done -> dialog.close())));
    View text = View.of("p").say(() -> consequence);
    dialog.add(text, attempt.problemView(), Controls.row(cancel, go.styled("grave")));
    dialog.view().attr("aria-describedby", text.id());
    dialog.open();
  }
}
