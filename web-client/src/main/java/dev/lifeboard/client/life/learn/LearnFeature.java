package dev.lifeboard.client.life.learn;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.lesson.LessonProtocol;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.Channel;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;

/**
 * Assembles the Learn tab: a list of what there is, and one of those at a time. Each is a feature
 * of its own, so the list is quick to fetch.
 */
public final class LearnFeature {
  private static final String EXPERIMENTS = "experiment";
  private static final String CLASS = "classroom";

  private final Notices notices = new Notices();
  private final View view = View.of("div.learn");
  private final LearnTab tab;

  private LearnFeature(FeatureScript script, FeatureHost host) {
    View always = View.of("div");
    tab = new LearnTab(host, notices, always, List.of(LearnTab.LESSONS, EXPERIMENTS, CLASS));
    LifeLink link = new LifeLink(tab.feature(LearnTab.LESSONS));
    LessonList lessons = new LessonList(link, notices);
    View list =
        View.of(
            "div.groups",
            remembered(),
            lessons.lessons(),
            Controls.section(
                "learn.experiments",
                Controls.hint("learn.experiments.hint"),
                Controls.button("learn.experiments.open", "dices", () -> turnTo(EXPERIMENTS))),
            Controls.section(
                    "learn.class",
                    Controls.hint("learn.class.hint"),
                    Controls.row(classButton("learn.class.start"), classButton("learn.class.join")))
                .visible(Browser::hasServer),
            lessons.writing());
    list.watch(() -> tab.isAtList() && tab.lesson() == null, shown -> lessons.refresh());
    View back = Controls.button("learn.back", "arrow-left", () -> turnTo("")).styled("quiet");
    script.show(
        view.add(
            notices.view(),
            list.visible(tab::isAtList).behind("learn.back"),
            back.styled("back").visible(() -> !tab.isAtList()),
            tab.pages()));
    script.mount(always, host.panel());

    if (Browser.hasServer() && !Browser.parameter("class").isEmpty()) {
      tab.show(CLASS);
    }
    lessons.run(follow(Browser.parameter("learn"), link));
  }

  /** The button that was pressed is hidden by this, so the focus goes to the first that is left. */
  private void turnTo(String name) {
    tab.show(name);
    view.render();
    view.element().querySelector(name.isEmpty() ? ".lesson-opener" : ".back").focus();
  }

  /** Opens what the page's address names. */
  private Later<?> follow(String name, Channel lessons) {
    if (name.equals(EXPERIMENTS)) {
      tab.show(EXPERIMENTS);
    } else if (name.equals("link")) {
      return Links.open(Mode.LIFE.kind())
          .chain(document -> lessons.call(LessonProtocol.OPEN, document));
    } else if (name.startsWith(LessonProtocol.EDITING)) {
      return lessons.call(
          LessonProtocol.EDIT, JSString.valueOf(name.substring(LessonProtocol.EDITING.length())));
    } else if (!name.isEmpty()) {
      return lessons.call(LessonProtocol.TAKE, JSString.valueOf(name));
    }
    return Later.of(name);
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    return new FeatureScript(host).start(script -> new LearnFeature(script, host));
  }

  /** The way back into each class that this browser has a place in. */
  private static View remembered() {
    View links = View.of("div.stack");
    return links.watch(
        Seat::all,
        seats -> {
          links.clear().element().setHidden(seats.isEmpty());
          for (Seat seat : seats) {
            String key = seat.isTeacher() ? "learn.class.back" : "learn.class.backAs";
            links.add(
                View.of("a.button.primary")
                    .attr("href", "./" + seat.query())
                    .say(() -> Message.of(key, seat.code(), seat.nickname())));
          }
        });
  }

  private View classButton(String key) {
    return Controls.button(
        key,
        () -> {
          turnTo(CLASS);
          tab.feature(CLASS).press(key);
        });
  }
}
