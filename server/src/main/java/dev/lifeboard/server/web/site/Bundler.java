package dev.lifeboard.server.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.text.Messages;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins the small files under static into the few that a browser fetches: whole pages, one style
 * sheet for each, and one file of messages for each folder and language.
 */
final class Bundler {
  private static final Pattern SHEET =
      Pattern.compile("<link rel=\"stylesheet\" href=\"(.*)\">\\s*");
  private static final Pattern IMPORT = Pattern.compile("@import \"(.*)\";");
  private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/", Pattern.DOTALL);

  /** A feature's messages with this prefix are on the page before it is fetched. */
  private static final String LABELS = "feature.";

  private final Map<String, byte[]> sources;
  private final SortedMap<String, byte[]> files = new TreeMap<>();

  private Bundler(Map<String, byte[]> sources) {
    this.sources = sources;
  }

  static SortedMap<String, byte[]> bundle(Map<String, byte[]> sources) {
    Bundler bundler = new Bundler(sources);
    bundler.files.putAll(sources);
    bundler.files.keySet().removeIf(path -> path.matches("(pages/|element/|js/lifeboard).*"));
    bundler.mergeMessages();
    bundler.inlineImports();
    for (Mode mode : Mode.values()) {
      bundler.frame(mode.kind(), "app", mode.kind());
      if (mode != Mode.LIFE) {
        bundler.frame(playerOf(mode), "player");
      }
    }
    // A build may have skipped the scripts.
    if (sources.containsKey("js/" + Release.ELEMENT)) {
      ElementFiles element = new ElementFiles(bundler::text);
      bundler.put(Release.ELEMENT, element.first());
      bundler.put(Release.ELEMENT_REST, element.rest());
    }
    return bundler.files;
  }

  /** What a mode's small player is called, as a script and as a page. */
  static String playerOf(Mode mode) {
    return mode.kind() + "-playable";
  }

  private void mergeMessages() {
    Map<String, ObjectNode> merged = new HashMap<>();
    sources.forEach(
        (path, content) -> {
          if (path.startsWith("messages/")) {
            String withoutArea = path.replaceFirst("/[\\w-]+\\.(?=\\w+\\.json$)", "/");
            String main = "messages" + withoutArea.substring(withoutArea.lastIndexOf('/'));
            Messages.templatesIn(content)
                .forEach(
                    (key, text) ->
                        merged
                            .computeIfAbsent(
                                key.startsWith(LABELS) ? main : withoutArea,
                                first -> JsonNodeFactory.instance.objectNode())
                            .put(key, text));
            merged.computeIfAbsent(withoutArea, first -> JsonNodeFactory.instance.objectNode());
            files.remove(path);
          }
        });
    merged.forEach((path, json) -> put(path, json.toString()));
  }

  /** A feature's style sheet may import a shared one, which would otherwise be a second request. */
  private void inlineImports() {
    for (String path : sources.keySet()) {
      if (path.startsWith("css/")) {
        put(
            path,
            IMPORT
                .matcher(text(path))
                .replaceAll(found -> Matcher.quoteReplacement(text("css/" + found.group(1)))));
      }
    }
  }

  /** Makes the page of the script with this name, from frame.html and some parts of its head. */
  private void frame(String name, String... parts) {
    StringBuilder head = new StringBuilder();
    for (String part : parts) {
      head.append(text("pages/" + part + ".html"));
    }
    String html =
        text("pages/frame.html").replace("<!--parts-->", head).replace("{{script}}", name);
    String sheet = "css/" + name + ".all.css";
    put(
        sheet,
        SHEET
            .matcher(html)
            .results()
            .map(link -> bare(text(link.group(1))))
            .collect(Collectors.joining()));
    String link = "<link rel=\"stylesheet\" href=\"" + sheet + "\">\n";
    put(name + ".html", SHEET.matcher(html).replaceAll("").replaceFirst("(?=<script)", link));
  }

  /** Less comments and indentation. No style sheet may have a comment's mark in a string. */
  static String bare(String css) {
    return COMMENT.matcher(css).replaceAll("").replaceAll("(?m)^\\s+", "") + "\n";
  }

  private String text(String path) {
    return new String(Objects.requireNonNull(sources.get(path), "No static/" + path), UTF_8);
  }

  private void put(String path, String text) {
    files.put(path, text.getBytes(UTF_8));
  }
}
