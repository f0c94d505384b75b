package dev.lifeboard.client.life.bridge;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.lesson.LessonReport;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * What the Learn tab lends to the features inside it: all that the page lends, and the lessons.
 * Commands of {@code LessonProtocol} are sent like any other.
 */
public interface LearnHost extends LifeHost {
  /** The lesson on screen, if there is one. */
  @Nullable LessonReport lesson();

  /** Hears that {@link #lesson} has changed. */
  void onLesson(Callback listener);

  /** A strip above the lesson on screen, for what must be seen while that covers the tabs. */
  HTMLElement banner();

  /** Has the tab show one of its features by name, or with "" its list of them. */
  void show(String name);

  /** For the lessons' own feature: takes on the commands of {@code LessonProtocol}. */
  void serveLessons(Server server);

  /** For the same: says what {@link #lesson} now is. */
  void report(@Nullable LessonReport lesson);

  /** Answers as {@link LifeHost#send} does. */
  @JSFunctor
  interface Server extends JSObject {
    void send(Request request, Callback answer);
  }
}
