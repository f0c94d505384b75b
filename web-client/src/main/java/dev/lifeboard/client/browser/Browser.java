package dev.lifeboard.client.browser;

import dev.lifeboard.engine.message.Message;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.file.Blob;

/** Answers questions about the page's surroundings: its address, its device and its settings. */
public final class Browser {
  private Browser() {}

  /** The absolute form of an address given relative to the app's root. */
  @JSBody(params = "path", script = "return new URL(path, document.baseURI).href;")
  public static native String address(String path);

  /** The address of a file under static/, from the same release as the running script. */
  public static String asset(String path) {
    return address(served("assets") + path);
  }

  /** False in a site of static files, which leaves out whatever needs the API. */
  public static boolean hasServer() {
    return served("static").isEmpty();
  }

  /** The address of the page at a mode's path. A static host finds it only by its file's name. */
  public static String page(String path) {
    return hasServer() || path.endsWith("/") ? path : path + ".html";
  }

  /** What the server wrote on the root element as "data-" and this name, or "". */
  @JSBody(params = "name", script = "return document.documentElement.dataset[name] || '';")
  public static native String served(String name);

  /** A parameter of the page's address, or "". */
  @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name) || '';")
  public static native String parameter(String name);

  /** As {@link #parameter}, and takes it out of the address so that a reload does not see it. */
  public static String takeParameter(String name) {
    String value = parameter(name);
    if (!value.isEmpty()) {
      setParameter(name, "");
    }
    return value;
  }

  /** Changes the page's address without loading it. An empty value takes the parameter out. */
  @JSBody(
      params = {"name", "value"},
      script =
          "var url = new URL(location);"
              + " if (value) { url.searchParams.set(name, value); } else { url.searchParams.delete(name); }"
              + " history.replaceState(null, '', url);")
  public static native void setParameter(String name, String value);

  @JSBody(
      script =
          "var visit = performance.getEntriesByType('navigation')[0];"
              + " return !!visit && visit.type === 'reload';")
  public static native boolean wasReloaded();

  @JSBody(script = "return document.hidden;")
  public static native boolean isHidden();

  public static void onVisibilityChange(Runnable action) {
    HTMLDocument.current().addEventListener("visibilitychange", event -> action.run());
  }

  public static boolean prefersReducedMotion() {
    return matches("(prefers-reduced-motion: reduce)");
  }

  public static boolean isTouchScreen() {
    return matches("(pointer: coarse)");
  }

  /** Whether the side panel has become a sheet under the board; layout.css has the same test. */
  public static boolean isNarrow() {
    return matches("(max-width: 760px) and (min-height: 481px), (max-width: 559px)");
  }

  /** Whether the screen is a phone's, either way up. */
  public static boolean isHandheld() {
    return matches("(max-width: 760px), (max-height: 480px)");
  }

  @JSBody(params = "query", script = "return matchMedia(query).matches;")
  public static native boolean matches(String query);

  @JSBody(
      params = {"query", "action"},
      script = "matchMedia(query).addEventListener('change', action);")
  public static native void onMediaChange(String query, Callback action);

  @JSBody(
      params = {"element", "action"},
      script = "new ResizeObserver(action).observe(element);")
  public static native void onResize(HTMLElement element, Callback action);

  /**
   * Hears the window's events for as long as the element lives, without keeping it alive. Keys are
   * heard before anything in the page hears them.
   */
  public static void onWindow(HTMLElement element, String type, Callback action) {
    listenWeakly(type, keep(element, "window " + type, action));
  }

  @JSBody(
      params = {"element", "name", "action"},
      script = "return new WeakRef(element[name] = action);")
  private static native JSObject keep(HTMLElement element, String name, Callback action);

  @JSBody(
      params = {"type", "weak"},
      script =
          "addEventListener(type, function (event) { (weak.deref() || Object)(event); },"
              + " type === 'keydown');")
  private static native void listenWeakly(String type, JSObject weak);

  /** Only a real pointer can be captured; a script's own events have none behind them. */
  @JSBody(
      params = {"element", "id"},
      script = "try { element.setPointerCapture(id); } catch (notActive) {}")
  public static native void capturePointer(HTMLElement element, int id);

  /** A seed that is short enough to read out. */
  @JSBody(script = "return Math.floor(Math.random() * 1000000);")
  public static native int newSeed();

  /** Fails where the browser keeps its clipboard from the page. */
  public static Later<JSObject> copy(String text) {
    return Later.from(writeToClipboard(text), Message.of("browser.noClipboard"));
  }

  /**
   * Copies text that is still on its way. Call it within the person's gesture, which Safari
   * requires.
   */
  public static Later<JSObject> copy(Later<String> text) {
    return canCopyLater()
        ? copy(
            "text/plain",
            text.map(ready -> blobOf(JSString.valueOf(ready), "text/plain")),
            Message.of("browser.noClipboard"))
        : text.chain(Browser::copy);
  }

  /** The same for content of any type, where {@link #canCopyLater}. */
  public static Later<JSObject> copy(String type, Later<JSObject> blob, Message ifRefused) {
    JSPromise<JSObject> promised =
        new JSPromise<>(
            (done, failed) ->
                blob.then(done::accept).otherwise(why -> failed.accept(Data.create())));
    Later<JSObject> copied = Later.from(writeItem(type, promised), ifRefused);
    return blob.chain(ready -> copied);
  }

  @JSBody(script = "return !!(navigator.clipboard && self.ClipboardItem);")
  public static native boolean canCopyLater();

  @JSBody(
      params = {"type", "promised"},
      script =
          "var parts = {}; parts[type] = promised; promised.catch(Object);"
              + " return navigator.clipboard.write([new ClipboardItem(parts)]).then(Object);")
  private static native JSObject writeItem(String type, JSObject promised);

  /** Over plain HTTP, as on a classroom's network, there is only the older copy command. */
  @JSBody(
      params = "text",
      script =
          "if (navigator.clipboard) { return navigator.clipboard.writeText(text).then(Object); }"
              + " document.oncopy = function (event) {"
              + " event.clipboardData.setData('text/plain', text); event.preventDefault(); };"
              + " var copied = document.execCommand('copy'); document.oncopy = null;"
              + " return copied ? Promise.resolve({}) : Promise.reject();")
  private static native JSObject writeToClipboard(String text);

  public static Blob blobOf(String text) {
    return blobOf(JSString.valueOf(text), "");
  }

  /** The content is a string or bytes. */
  @JSBody(
      params = {"content", "type"},
      script = "return new Blob([content], {type: type});")
  public static native Blob blobOf(JSObject content, String type);

  /** The files of a chooser, a drop or a paste. */
  @JSBody(params = "holder", script = "return Array.from(holder.files);")
  public static native Blob[] filesOf(JSObject holder);

  public static void download(String fileName, String text) {
    download(fileName, blobOf(text));
  }

  public static void download(String fileName, Blob content) {
    String address = createObjectUrl(content);
    HTMLElement link = HTMLDocument.current().createElement("a");
    link.withAttr("href", address).withAttr("download", fileName).click();
    Window.setTimeout(() -> revokeObjectUrl(address), 60_000);
  }

  @JSBody(params = "blob", script = "return URL.createObjectURL(blob);")
  public static native String createObjectUrl(Blob blob);

  @JSBody(params = "address", script = "URL.revokeObjectURL(address);")
  public static native void revokeObjectUrl(String address);

  /** A blob's text: UTF-8, unless a byte order mark says otherwise. */
  public static Later<String> textOf(JSObject blob) {
    return Later.from(readAsText(blob), Message.of("files.unreadable"))
        .map(text -> ((JSString) text).stringValue());
  }

  @JSBody(
      params = "blob",
      script =
          "return new Promise(function (done, failed) {"
              + " var reader = new FileReader(); reader.onerror = failed;"
              + " reader.onload = function () { done(reader.result); }; reader.readAsText(blob); });")
  private static native JSObject readAsText(JSObject blob);
}
