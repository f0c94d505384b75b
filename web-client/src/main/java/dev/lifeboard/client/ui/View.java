package dev.lifeboard.client.ui;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * An element together with how it follows the state. Suppliers are asked again at each render, and
 * the DOM is touched only where an answer changed. Text is only ever set as text.
 */
public final class View {
  private static String idPrefix = "v";
  private static int ids;

  private final HTMLElement element;
  private final List<Runnable> bindings = new ArrayList<>();
  private final List<View> children = new ArrayList<>();
  private boolean shown = true;
  private boolean findable;

  private View(HTMLElement element) {
    this.element = element;
  }

  /** A tag with its classes, as in {@code "div.row.wide"}. */
  public static View of(String selector, View... children) {
    int dot = selector.indexOf('.');
    View view =
        new View(
            HTMLDocument.current().createElement(dot < 0 ? selector : selector.substring(0, dot)));
    if (dot >= 0) {
      view.attr("class", selector.substring(dot + 1).replace('.', ' '));
    }
    return view.add(children);
  }

  public static View svg(String tag, View... children) {
    return new View(
            (HTMLElement) HTMLDocument.current().createElementNS("http://www.w3.org/2000/svg", tag))
        .add(children);
  }

  /** Puts a view in the document and keeps it rendered. */
  public static void mount(View root) {
    HTMLDocument.current().getBody().appendChild(root.element);
    Redraw.with(root::render);
  }

  /** For a second script in one page, whose ids must not be those of the first. */
  public static void prefixIds(String prefix) {
    idPrefix = prefix;
  }

  public HTMLElement element() {
    return element;
  }

  /** The element's id, made up on first use. */
  public String id() {
    if (element.getId().isEmpty()) {
      element.setId(idPrefix + ++ids);
    }
    return element.getId();
  }

  public View add(View... more) {
    for (View child : more) {
      children.add(child);
      element.appendChild(child.element);
    }
    Redraw.request();
    return this;
  }

  public void remove(View child) {
    if (children.remove(child)) {
      element.removeChild(child.element);
    }
  }

  /**
   * Makes these the children. The one that holds the focus stays put, as moving it would drop it.
   */
  public void arrange(List<View> wanted) {
    for (View child : new ArrayList<>(children)) {
      if (!wanted.contains(child)) {
        remove(child);
      }
    }
    children.clear();
    children.addAll(wanted);
    HTMLElement next = null;
    for (int index = wanted.size() - 1; index >= 0; index--) {
      HTMLElement child = wanted.get(index).element;
      boolean placed = child.getParentNode() == element && child.getNextSibling() == next;
      if (!placed && child.querySelector(":focus") == null) {
        element.insertBefore(child, next);
      }
      next = child;
    }
    Redraw.request();
  }

  /** Removes every child. */
  public View clear() {
    children.clear();
    element.clear();
    return this;
  }

  public View styled(String className) {
    element.getClassList().add(className);
    return this;
  }

  public View attr(String name, String value) {
    element.setAttribute(name, value);
    return this;
  }

  /** An attribute that is absent while the value is null. */
  public View attr(String name, Supplier<@Nullable String> value) {
    return watch(
        value,
        now -> {
          if (now == null) {
            element.removeAttribute(name);
          } else {
            element.setAttribute(name, now);
          }
        });
  }

  /** An attribute that reads "true" or "false", as ARIA states do. */
  public View state(String name, BooleanSupplier on) {
    return attr(name, () -> on.getAsBoolean() ? "true" : "false");
  }

  /** A property of the element's own style, such as a variable for the style sheet. */
  public View style(String name, Supplier<String> value) {
    return watch(value, now -> element.getStyle().setProperty(name, now));
  }

  public View enabled(BooleanSupplier on) {
    return attr("disabled", () -> on.getAsBoolean() ? null : "");
  }

  /** Hides the view while the test fails; its children are not rendered meanwhile. */
  public View visible(BooleanSupplier test) {
    return watch(
        test::getAsBoolean,
        now -> {
          shown = now;
          element.setHidden(!now);
        });
  }

  /**
   * Lets the command search find the controls in this view while it is hidden. The key names the
   * button that shows it, or is empty if they need none.
   */
  public View behind(String key) {
    findable = true;
    return attr("data-behind", key);
  }

  /**
   * While the test fails, the command search gives this message as the reason why what is in the
   * view cannot be used, or leaves it out if the key is empty.
   */
  public View needs(String key, BooleanSupplier met) {
    return attr("data-needs", () -> met.getAsBoolean() ? null : key);
  }

  /**
   * Has every script render the views that are {@link #behind} something, so that they have names.
   */
  public static void renderFindable(boolean on) {
    HTMLDocument.current().getDocumentElement().setAttribute("data-finding", on ? "true" : "");
    Redraw.request();
  }

  /** The message with this key, as the view's text. */
  public View say(String key) {
    return text(() -> Texts.of(key));
  }

  /** A message as the view's text, or no text while it is null. */
  public View say(Supplier<@Nullable Message> message) {
    return text(
        () -> {
          Message now = message.get();
          return now == null ? "" : Texts.of(now);
        });
  }

  public View text(Supplier<String> text) {
    return watch(text, element::setTextContent);
  }

  public View text(String text) {
    element.setTextContent(text);
    return this;
  }

  /** The accessible name of something that shows no text. */
  public View label(String key) {
    return attr("aria-label", () -> Texts.of(key));
  }

  public View tooltip(String key) {
    return attr("title", () -> Texts.of(key));
  }

  /** Acts at the first render, and at each one where the value differs from the last. */
  public <T extends @Nullable Object> View watch(Supplier<T> value, Consumer<T> action) {
    @Nullable Object[] last = {this};
    return onRender(
        () -> {
          T now = value.get();
          if (!Objects.equals(now, last[0])) {
            last[0] = now;
            action.accept(now);
          }
        });
  }

  public View onRender(Runnable binding) {
    bindings.add(binding);
    Redraw.request();
    return this;
  }

  public View on(String type, Consumer<Event> handler) {
    element.addEventListener(
        type,
        event -> {
          handler.accept(event);
          Redraw.request();
        });
    return this;
  }

  public View onClick(Runnable action) {
    return on("click", event -> action.run());
  }

  /** Brings the view up to date, and scrolls until it is at the "center" or the "nearest" edge. */
  public void reveal(String where) {
    render();
    scrollIntoView(element, where);
  }

  @JSBody(
      params = {"element", "block"},
      script = "element.scrollIntoView({block: block});")
  private static native void scrollIntoView(HTMLElement element, String block);

  /** Brings the view up to date at once, as is needed before measuring or focusing it. */
  public void render() {
    for (int index = 0; index < bindings.size(); index++) {
      bindings.get(index).run();
    }
    boolean wanted = shown || (findable && !Browser.served("finding").isEmpty());
    for (int index = 0; wanted && index < children.size(); index++) {
      children.get(index).render();
    }
  }
}
