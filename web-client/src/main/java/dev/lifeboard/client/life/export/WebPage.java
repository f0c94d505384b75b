package dev.lifeboard.client.life.export;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.persistence.LinkSettings;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;

/** Writes the board as one HTML file that carries the whole element, and so needs no network. */
final class WebPage {
  /** Its entry among the formats, and its files' extension. */
  static final String ID = "html";

  private WebPage() {}

  static Later<String> of(LifeLink life, String title) {
    Later<String> styles = fetch("css/embed.css");
    Later<String> first = fetch("lifeboard.js");
    Later<String> rest = fetch("lifeboard-rest.js");
    return life.call(PageProtocol.DOCUMENT)
        .map(board -> LinkSettings.withLook(board).put("kind", Mode.LIFE.kind()))
        .chain(
            board ->
                styles.chain(
                    css ->
                        first.chain(
                            code -> rest.map(more -> page(title, board, css, code + more)))));
  }

  private static String page(String title, Data board, String styles, String script) {
    return "<!doctype html>\n<html lang=\""
        + Texts.language()
        + "\">\n<meta charset=\"utf-8\">\n"
        + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>"
        + escaped(title)
        + "</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n"
        + styles
        + "</style>\n<main>\n<h1>"
        + escaped(title)
        + "</h1>\n<life-board autoplay>"
        + escaped(board.json())
        + "</life-board>\n</main>\n<script>\n"
        + script
        + "</script>\n</html>\n";
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }

  private static Later<String> fetch(String path) {
    Message missing = Message.of("worker.incomplete");
    return Http.file(Browser.asset(path), Data.create(), missing)
        .chain(answer -> answer.isSuccess() ? answer.text() : Later.failed(missing));
  }
}
