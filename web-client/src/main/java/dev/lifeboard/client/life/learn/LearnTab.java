package dev.lifeboard.client.life.learn;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureLoader;
import dev.lifeboard.client.life.bridge.LearnHost;
import dev.lifeboard.client.life.bridge.LifeHost;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.Response;
import dev.lifeboard.client.protocol.lesson.LessonProtocol;
import dev.lifeboard.client.protocol.lesson.LessonReport;
import dev.lifeboard.client.protocol.life.PageState;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Holds the features inside the Learn tab, shows one at a time, and joins them to each other. */
final class LearnTab implements LearnHost {
  static final String LESSONS = "lesson";

  private final LifeHost life;

  private final View pages = View.of("div");
  private final View banner = View.of("div.lesson-banner");
  private final Map<String, FeatureLoader> loaders = new HashMap<>();
  private final List<Callback> listeners = new ArrayList<>();
  private final Later<Server> server = new Later<>();
  private @Nullable LessonReport lesson;
  private String shown = "";

  /** The features follow a view that is rendered whichever tab is on show. */
  LearnTab(FeatureHost host, Notices notices, View always, List<String> names) {

    life = (LifeHost) host.mode();
    for (String name : names) {
      FeatureLoader loader =
          new FeatureLoader(name, this, notices, () -> host.isShowing() && shown.equals(name));
      loaders.put(name, loader.follow(always));
      pages.add(loader.view().visible(() -> shown.equals(name)));
    }
  }

  View pages() {
    return pages;
  }

  boolean isAtList() {
    return shown.isEmpty();
  }

  FeatureLoader feature(String name) {
    return Objects.requireNonNull(loaders.get(name));
  }

  @Override
  public void show(String name) {
    shown = name;
    Redraw.request();
  }

  @Override
  public @Nullable LessonReport lesson() {
    return lesson;
  }

  @Override
  public void onLesson(Callback listener) {
    listeners.add(listener);
  }

  @Override
  public HTMLElement banner() {
    return banner.element();
  }

  @Override
  public void serveLessons(Server lessons) {
    server.complete(lessons);
  }

  @Override
  public void report(@Nullable LessonReport now) {
    lesson = now;
    listeners.forEach(listener -> listener.accept(None.get()));
    Redraw.request();
  }

  @Override
  public void send(Request request, Callback answer) {
    if (!LessonProtocol.has(request)) {
      life.send(request, answer);
      return;
    }
    feature(LESSONS)
        .load()
        .then(loaded -> server.then(lessons -> lessons.send(request, answer)))
        .otherwise(why -> answer.accept(Response.failure(request.id, why)));
  }

  @Override
  public HTMLElement board() {
    return life.board();
  }

  @Override
  public StatusReport status() {
    return life.status();
  }

  @Override
  public PageState state() {
    return life.state();
  }

  @Override
  public void onFrame(Callback listener) {
    life.onFrame(listener);
  }

  @Override
  public void addOverlay(Painter painter) {
    life.addOverlay(painter);
  }
}
