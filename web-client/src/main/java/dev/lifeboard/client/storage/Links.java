package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;

/**
 * Turns a board's document ("kind", "pattern", and perhaps "title" and "settings") into a link and
 * back. A stored link names it on the server. A self-contained one carries it in the fragment, as
 * "#v1." and then its JSON, deflated, in URL-safe base64.
 */
public final class Links {
  /** The longest that is offered beside a stored link, which any message can carry. */
  private static final int SHORT_FRAGMENT_CHARACTERS = 1500;

  /** The longest that opens, and that is offered for a lesson or where there is no server. */
  private static final int MAX_FRAGMENT_CHARACTERS = 32_000;

  /** The newest version of a document that can be read. */
  public static final int FORMAT = 1;

  private static final String MARK = "#v" + FORMAT + ".";

  /** Deflate shrinks text about a thousandfold at best, so nothing longer could fit. */
  private static final int BEST_DEFLATION = 1000;

  private static final String OWN_MARK = "#mine.";

  private static final Message DAMAGED = Message.of("link.damaged");

  private Links() {}

  /** What tells the link that this page was opened at from any other, or "" if there is none. */
  public static String current() {
    return fragment().isEmpty() ? storedId() : fragment();
  }

  /** Fetches or unpacks the document of the link that this page was opened at. */
  public static Later<Data> open(String kind) {
    return (fragment().isEmpty() ? fetch(storedId()) : unpack(fragment()))
        .chain(
            document ->
                document.text("kind").equals(kind) ? Later.of(document) : Later.failed(DAMAGED));
  }

  public static Later<Data> fetch(String id) {
    return Http.get("api/boards/" + id)
        .map(Links::accepted)
        .chain(
            document ->
                document.integer("format") > FORMAT
                    ? Later.failed(Message.of("link.newer"))
                    : Later.of(document));
  }

  /** Whether an absolute address can be reached only from the computer that serves it. */
  public static boolean isLocal(String address) {
    String host = hostOf(address);
    return host.equals("localhost")
        || host.endsWith(".localhost")
        || host.startsWith("127.")
        || host.equals("0.0.0.0")
        || host.equals("[::1]");
  }

  @JSBody(params = "address", script = "return new URL(address).hostname;")
  private static native String hostOf(String address);

  /** The id at the end of a stored link. */
  public static String idIn(String link) {
    return link.substring(link.lastIndexOf('/') + 1);
  }

  /** Tells the server where this page was opened, which a proxy may keep it from knowing. */
  public static String withRoot(String address) {
    return address + "?root=" + Window.encodeURIComponent(Browser.address(""));
  }

  /** The link to a withdrawn board of My boards, which opens only in this browser. */
  public static String own(String path, String id) {
    return Browser.address(Browser.page(path)) + OWN_MARK + id;
  }

  /** The self-contained link to a document on the page at this path, or "" if it is too long. */
  public static Later<String> selfContained(String path, Data document) {
    int longest =
        Browser.hasServer() && !document.has("lesson")
            ? SHORT_FRAGMENT_CHARACTERS
            : MAX_FRAGMENT_CHARACTERS;
    if (document.text("pattern").length() > BEST_DEFLATION * longest) {
      return Later.of("");
    }
    return Later.from(deflate(document.json()), DAMAGED)
        .map(bytes -> base64(bytes).replace('+', '-').replace('/', '_').replace("=", ""))
        .map(
            encoded ->
                encoded.length() > longest
                    ? ""
                    : Browser.address(Browser.page(path)) + MARK + encoded);
  }

  /** Hears the address change to another link, which loads no new page by itself. */
  static void onChange(Runnable action) {
    String opened = current();
    Window.current()
        .addEventListener(
            "hashchange",
            event -> {
              if (!current().equals(opened)) {
                action.run();
              }
            });
  }

  static Data accepted(Http.Answer answer) {
    if (answer.isSuccess()) {
      return answer.body();
    }
    String detail = answer.body().text("detail");
    throw detail.isEmpty()
        ? new InputException("link.status", answer.status())
        : new InputException("link.refused", detail);
  }

  private static Later<Data> unpack(String fragment) {
    if (fragment.startsWith(OWN_MARK)) {
      return new MyBoards().document(fragment.substring(OWN_MARK.length()));
    }
    if (!fragment.startsWith(MARK)) {
      return Later.failed(Message.of("link.newer"));
    }
    return jsonIn(fragment).map(Data::parse);
  }

  public static boolean isSelfContained(String link) {
    return link.contains(MARK);
  }

  /** The text of the document that a self-contained link carries. */
  public static Later<String> jsonIn(String link) {
    String encoded =
        link.substring(link.indexOf(MARK) + MARK.length()).replace('-', '+').replace('_', '/');
    if (encoded.length() > MAX_FRAGMENT_CHARACTERS) {
      return Later.failed(DAMAGED);
    }
    return Later.from(fromBase64(encoded), DAMAGED)
        .chain(bytes -> Later.from(inflate(bytes), DAMAGED))
        .map(json -> ((JSString) json).stringValue());
  }

  private static String fragment() {
    String hash = Location.current().getHash();
    boolean versioned =
        hash.startsWith("#v")
            && hash.length() > 2
            && hash.charAt(2) >= '0'
            && hash.charAt(2) <= '9';
    return versioned || hash.startsWith(OWN_MARK) ? hash : "";
  }

  private static String storedId() {
    return Browser.served("board");
  }

  @JSBody(
      params = "text",
      script =
          "return Promise.resolve(new Blob([text]).stream()).then(function (plain) {"
              + " return new Response(plain.pipeThrough(new CompressionStream('deflate'))).arrayBuffer(); });")
  private static native JSObject deflate(String text);

  @JSBody(
      params = "bytes",
      script =
          "return Promise.resolve(new Blob([bytes]).stream()).then(function (packed) {"
              + " return new Response(packed.pipeThrough(new DecompressionStream('deflate'))).text(); });")
  private static native JSObject inflate(JSObject bytes);

  /** Bytes beyond what any link holds are left out; the result is then too long anyway. */
  @JSBody(
      params = "buffer",
      script =
          "return btoa(String.fromCharCode.apply(null, new Uint8Array(buffer.slice(0, 25000))));")
  private static native String base64(JSObject buffer);

  @JSBody(
      params = "text",
      script =
          "return Promise.resolve(text).then(atob).then(function(binary) {"
              + " return Uint8Array.from(binary, function(c) { return c.charCodeAt(0); }); });")
  private static native JSObject fromBase64(String text);
}
