package dev.lifeboard.client.life.learn;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/**
 * Assembles the Learn tab: a list of what there is, and one of those at a time. Each is a feature
 * of its own, so the list is quick to fetch.
 */
public final class LearnFeature {
  private static final String EXPERIMENTS = "experiment";
  private static final String CLASS = "classroom";

  private final Notices notices = new Notices();
  private final LearnTab tab;

  private LearnFeature(FeatureScript script, FeatureHost host) {
    View always = View.of("div");
    tab = new LearnTab(host, notices, always, List.of(LearnTab.LESSONS, EXPERIMENTS, CLASS));
    View list =
        View.of(
            "div.groups",
            Controls.section(
                "learn.experiments",
                Controls.hint("learn.experiments.hint"),
                Controls.button("learn.experiments.open", "dices", () -> tab.show(EXPERIMENTS))),
            Controls.section(
                    "learn.class",
                    Controls.hint("learn.class.hint"),
                    Controls.row(classButton("learn.class.start"), classButton("learn.class.join")))
                .visible(Browser::hasServer));
    View back = Controls.button("learn.back", "arrow-left", () -> tab.show("")).styled("quiet");
    script.show(
        View.of(
            "div.learn",
            notices.view(),
            list.visible(tab::isAtList),
            back.styled("back").visible(() -> !tab.isAtList()),
            tab.pages()));
    script.mount(always, host.panel());
    if (!Browser.parameter("class").isEmpty()) {
      tab.show(CLASS);
    } else if (Browser.parameter("learn").equals(EXPERIMENTS)) {
      tab.show(EXPERIMENTS);
    }
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    return new FeatureScript(host).start(script -> new LearnFeature(script, host));
  }

  private View classButton(String key) {
    return Controls.button(
        key,
        () -> {
          tab.show(CLASS);
          tab.feature(CLASS).press(key);
        });
  }
}
