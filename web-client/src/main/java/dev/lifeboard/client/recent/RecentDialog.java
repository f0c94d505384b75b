package dev.lifeboard.client.recent;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.storage.Recent;
import dev.lifeboard.client.storage.RecentList;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Lists what the person made in every mode, to open again. It is a script of its own. */
public final class RecentDialog {
  private static @Nullable RecentDialog instance;

  private final Dialog dialog = new Dialog("recent");
  private final View list = View.of("ul.recent");
  private boolean empty;
  private @Nullable Message problem;

  private RecentDialog() {
    dialog.add(
        Controls.problem(() -> problem),
        View.of("p").say("recent.empty").visible(() -> empty),
        list,
        View.of("p.hint").say(() -> Message.of("recent.hint", RecentList.MAX_MADE)));
    View.mount(dialog.view());
  }

  @JSExport
  public static void showRecent(String language) {
    if (instance == null) {
      View.prefixIds("r");
      Texts.include("recent");
      instance = new RecentDialog();
    }
    RecentDialog shown = instance;
    Texts.load(language).chain(texts -> shown.refresh()).always(shown.dialog::open);
  }

  private Later<RecentList> refresh() {
    problem = null;
    return Recent.list().then(this::fill).otherwise(why -> problem = why);
  }

  private void fill(RecentList recent) {
    list.clear();
    recent.made().forEach(entry -> list.add(new RecentRow(entry, why -> problem = why).view()));
    empty = recent.made().isEmpty();
  }
}
