package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.life.scripting.ScriptingApi;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.engine.text.Ascii;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;

/**
 * Defines {@code <life-board>}, and watches each one's markup and whether it is in view. Nothing is
 * read or built for it until it is seen or called.
 */
public final class LifeboardElement {
  /** Until the page has been parsed, an element may lack the end of its text. */
  private static final Later<Boolean> PARSED = new Later<>();

  private final HTMLElement element;
  private final Node shadow;
  private final JSObject textObserver;
  private @Nullable ElementBoard board;
  private boolean markupChanged = true;
  private boolean optionsChanged = true;
  private boolean onScreen;

  private LifeboardElement(HTMLElement element, Node shadow) {
    this.element = element;
    this.shadow = shadow;
    textObserver = onTextChange(element, records -> hearText());
    onSight(element, seen -> hearSight(((JSBoolean) seen).booleanValue()));
    Browser.onWindow(element, "visibilitychange", event -> setInView(false));
    Browser.onWindow(element, "beforeprint", event -> setInView(true));
    Browser.onWindow(element, "afterprint", event -> setInView(false));
    ScriptingApi api = new ScriptingApi(() -> PARSED.map(parsed -> board()));
    assign(
        element,
        api.methods()
            .put("seek", api.interrupting((same, generation) -> board().seek(generation))));
  }

  public static void main(String[] args) {
    Loader loader = Loader.get();
    String language = Texts.best(Ascii.lowerCase(pageLanguage()));
    Texts.useOnly(language, loader.messages.child(language));
    Controls.useSymbolsAtHand();
    Rest.install();
    Redraw.with(Scheduler::render);
    Browser.onMediaChange(Theme.SYSTEM_IS_LIGHT, event -> Redraw.request());
    whenParsed(event -> PARSED.complete(true));
    List<String> attributes = new ArrayList<>(Options.NAMES);
    attributes.add("src");
    loader.define(
        attributes.toArray(new String[0]),
        (element, shadow) -> {
          LifeboardElement own = new LifeboardElement(element, shadow);
          if (loader.embedded) {
            HostEvents.soon(nothing -> new Embed(element, own::board));
          }
          return name -> own.hearAttribute(((JSString) name).stringValue());
        });
  }

  /** The board, brought up to date with the markup. */
  private ElementBoard board() {
    ElementBoard own = board;
    if (own == null) {
      own = new ElementBoard(element);
      board = own;
      shadow.appendChild(own.runner.view.element());
    }
    if (optionsChanged) {
      optionsChanged = false;
      own.setOptions(new Options(element::getAttribute));
    }
    if (hasRecords(textObserver)) {
      hearText();
    }
    if (markupChanged) {
      markupChanged = false;
      own.openMarkup(PARSED.chain(parsed -> Source.of(element)));
    }
    return own;
  }

  private void hearText() {
    // An opening that still waits for the parser will read all of the text.
    if (Source.srcOf(element).isEmpty() && !isParsing()) {
      hearAttribute("src");
    }
  }

  /** Changes that are made together take effect together. */
  private void hearAttribute(String name) {
    markupChanged |= name.equals("src");
    optionsChanged |= !name.equals("src");
    if (board != null) {
      HostEvents.soon(nothing -> board());
    }
  }

  private void hearSight(boolean seen) {
    onScreen = seen;
    setInView(false);
  }

  private void setInView(boolean printing) {
    boolean inView = printing || (onScreen && !Browser.isHidden());
    if (inView || board != null) {
      board().runner.setInView(inView);
    }
  }

  @JSBody(script = "return document.documentElement.lang;")
  private static native String pageLanguage();

  @JSBody(script = "return document.readyState === 'loading';")
  private static native boolean isParsing();

  private static void whenParsed(Callback action) {
    if (isParsing()) {
      HTMLDocument.current().addEventListener("readystatechange", action::accept);
    } else {
      action.accept(Data.create());
    }
  }

  @JSBody(
      params = {"element", "methods"},
      script = "Object.assign(element, methods);")
  private static native void assign(HTMLElement element, Data methods);

  @JSBody(
      params = {"element", "action"},
      script =
          "var observer = new MutationObserver(action);"
              + " observer.observe(element, {childList: true, characterData: true, subtree: true});"
              + " return observer;")
  private static native JSObject onTextChange(HTMLElement element, Callback action);

  @JSBody(params = "observer", script = "return observer.takeRecords().length > 0;")
  private static native boolean hasRecords(JSObject observer);

  /** It also hears of removal, and judges by the top page's viewport even from inside a frame. */
  @JSBody(
      params = {"element", "action"},
      script =
          "new IntersectionObserver(function (changes) { action(changes.pop().isIntersecting); },"
              + " {rootMargin: '50px'}).observe(element);")
  private static native void onSight(HTMLElement element, Callback action);
}
