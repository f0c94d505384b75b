package dev.lifeboard.client.recent;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.storage.Recent;
import dev.lifeboard.client.storage.RecentEntry;
import dev.lifeboard.client.storage.RecentList;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Lists what the person made in every mode, to open again. */
public final class RecentFeature {

  /** Each row has a picture to draw, so a long list comes in parts. */
  private static final int ROWS_AT_ONCE = 50;

  private final Dialog dialog;
  private final View list = View.of("ul.recent");
  private List<RecentEntry> made = List.of();
  private int shown;
  private @Nullable Message problem;

  private RecentFeature(FeatureScript script) {
    dialog = script.dialog("feature.recent");
    dialog.add(
        Controls.problem(() -> problem),
        View.of("p").say("recent.empty").visible(() -> made.isEmpty() && problem == null),
        list,
        Controls.button("recent.older", this::showOlder).visible(() -> shown < made.size()),
        Controls.hint("recent.hint"));
    script.on("feature.recent", () -> refresh().always(dialog::open));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    return new FeatureScript(host).start(RecentFeature::new);
  }

  private Later<RecentList> refresh() {
    problem = null;
    return Recent.list().then(this::fill).otherwise(why -> problem = why);
  }

  private void fill(RecentList recent) {
    list.clear();
    made = recent.made();
    shown = 0;
    addRows();
  }

  private void showOlder() {
    int first = shown + 1;
    addRows();
    list.render();
    list.element().querySelector("li:nth-child(" + first + ") a").focus();
  }

  private void addRows() {
    for (int end = Math.min(made.size(), shown + ROWS_AT_ONCE); shown < end; shown++) {
      list.add(new RecentRow(made.get(shown), why -> problem = why).view());
    }
  }
}
