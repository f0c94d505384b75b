package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Gets the pattern that an element's markup names: the file at its {@code src}, or its text. */
final class Source {
  private Source() {}

  /** Gives a document as a link holds it: a "pattern", and if it was stored, all the rest. */
  static Later<Data> of(HTMLElement element) {
    String address = srcOf(element);
    if (Links.isSelfContained(address)) {
      return Links.jsonIn(address).map(Source::document);
    }
    return address.isEmpty() ? Later.of(textOf(element)).map(Source::document) : fetch(address);
  }

  static Data holding(String pattern) {
    return Data.create().put("pattern", pattern);
  }

  static String srcOf(HTMLElement element) {
    return Objects.requireNonNullElse(element.getAttribute("src"), "").trim();
  }

  /** The page of the shared board at this address, or "" if it is no such address. */
  static String appLink(String address) {
    return Links.isSelfContained(address) && address.startsWith("http")
        ? address
        : storedAt(address, "b/");
  }

  private static Later<Data> fetch(String address) {
    String stored = storedAt(address, "api/boards/");
    Message unreachable = Message.of("element.unreachable", Excerpt.of(address));
    return Http.file(stored.isEmpty() ? address : stored, Data.create(), unreachable)
        .chain(answer -> answer.text().map(text -> document(accepted(address, answer, text))));
  }

  private static String accepted(String address, Http.FileAnswer answer, String text) {
    if (answer.isSuccess()) {
      return text;
    }
    String detail = Data.parse(text).text("detail");
    throw detail.isEmpty()
        ? new InputException("element.status", Excerpt.of(address), answer.status())
        : new InputException("link.refused", detail);
  }

  private static Data document(String text) {
    Data json = text.trim().startsWith("{") ? Data.parse(text) : Data.create();
    if (!json.has("kind")) {
      return holding(text);
    }
    if (json.integer("format") > Links.FORMAT) {
      throw new InputException("link.newer");
    }
    if (!json.text("kind").equals("life")) {
      throw new InputException("element.notLife");
    }
    return json;
  }

  /** A stored board's address in another of its forms. The link that Share gives will do. */
  @JSBody(
      params = {"address", "folder"},
      script =
          "var parts = /^(https?:.*\\/|[.\\/][^:]*\\/|\\/|)(?:b|api\\/boards)\\/([\\w-]{16,64})$/.exec(address);"
              + " return parts ? parts[1] + folder + parts[2] : '';")
  private static native String storedAt(String address, String folder);

  /** Blog editors turn line ends into br elements, with or without the line end itself. */
  @JSBody(
      params = "element",
      script =
          "var text = '', walk = document.createTreeWalker(element, 5), node, broken;"
              + " while (node = walk.nextNode()) {"
              + "  var own = node.nodeName === 'BR' ? '\\n' : node.nodeValue || '';"
              + "  text += broken && node.nodeValue ? own.replace(/^\\n/, '') : own;"
              + "  broken = node.nodeName === 'BR'; }"
              + " return text;")
  private static native String textOf(HTMLElement element);
}
