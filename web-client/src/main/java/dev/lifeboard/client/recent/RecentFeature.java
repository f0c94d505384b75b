package dev.lifeboard.client.recent;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.storage.Recent;
import dev.lifeboard.client.storage.RecentList;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Lists what the person made in every mode, to open again. */
public final class RecentFeature {

  private final Dialog dialog;
  private final View list = View.of("ul.recent");
  private boolean empty;
  private @Nullable Message problem;

  private RecentFeature(FeatureScript script) {
    dialog = script.dialog("feature.recent");
    dialog.add(
        Controls.problem(() -> problem),
        View.of("p").say("recent.empty").visible(() -> empty),
        list,
        View.of("p.hint").say(() -> Message.of("recent.hint", RecentList.MAX_MADE)));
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
    recent.made().forEach(entry -> list.add(new RecentRow(entry, why -> problem = why).view()));
    empty = recent.made().isEmpty();
  }
}
