package dev.lifeboard.server.web.site;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.server.text.Messages;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes the element's two files from its compiled parts. Each carries the styles, icons and
 * messages that its code names, so that it needs nothing else from our site.
 */
final class ElementFiles {
  private static final List<String> SHEETS =
      List.of("theme", "stage", "buttons", "player", "script", "element");
  private static final Pattern SLOT = Pattern.compile("\\$(hash|code|resources|messages)");
  private static final Pattern LITERAL = Pattern.compile("(?<=\")[\\w.-]+(?=\")");
  private static final Pattern SYMBOL = Pattern.compile("<symbol id=\"([^\"]+)\".*");

  private final UnaryOperator<String> files;
  private final String first;
  private final String rest;

  /** {@code files} gives the text of a file under static. */
  ElementFiles(UnaryOperator<String> files) {
    this.files = files;
    first = files.apply("js/" + Release.ELEMENT);
    rest = files.apply("js/" + Release.ELEMENT_REST);
  }

  String first() {
    Set<String> named = literalsIn(first + rest);
    ObjectNode resources =
        JsonNodeFactory.instance
            .objectNode()
            .put("complete", false)
            .put("styles", styles())
            .put(
                "icons",
                SYMBOL
                    .matcher(files.apply("icons.svg"))
                    .results()
                    .filter(symbol -> named.contains(symbol.group(1)))
                    .map(MatchResult::group)
                    .collect(Collectors.joining()))
            .set("messages", messages(neededFirst()));
    return filled("element/first.js", Map.of("resources", inScript(resources), "code", first));
  }

  String rest() {
    Set<String> named = literalsIn(first + rest);
    Predicate<String> needed = key -> named.stream().anyMatch(name -> begins(key, name));
    String messages = inScript(messages(needed.and(neededFirst().negate())));
    return filled("element/rest.js", Map.of("messages", messages, "code", rest));
  }

  /** There "format." and "table." only tell one kind of message from another. */
  private Predicate<String> neededFirst() {
    Set<String> named = literalsIn(first);
    named.removeAll(Set.of("format.", "table."));
    return key -> named.stream().anyMatch(name -> begins(key, name));
  }

  /** Code names a key in whole, or adds to a beginning that has a dot in it. */
  private static boolean begins(String key, String name) {
    return name.indexOf('.') > 0 && key.startsWith(name);
  }

  private static Set<String> literalsIn(String script) {
    return LITERAL
        .matcher(script)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static ObjectNode messages(Predicate<String> wanted) {
    ObjectNode all = JsonNodeFactory.instance.objectNode();
    for (String language : Messages.LANGUAGES) {
      ObjectNode own = all.putObject(language);
      Messages.forLocale(Locale.forLanguageTag(language))
          .templates()
          .forEach(
              (key, text) -> {
                if (wanted.test(key)) {
                  own.put(key, text);
                }
              });
    }
    return all;
  }

  /** In a shadow tree the theme's root is the player, and there are no typefaces to fetch. */
  private String styles() {
    return SHEETS.stream()
        .map(sheet -> Bundler.bare(files.apply("css/" + sheet + ".css")))
        .collect(Collectors.joining())
        .replaceAll("@font-face \\{[^}]*}", "")
        .replace(":root", ".player");
  }

  /** Plain ASCII reads alike in any host's encoding, and without "<" it can stand in a page. */
  private static String inScript(ObjectNode json) {
    return Pattern.compile("[<\\P{ASCII}&&[^\\x{10000}-\\x{10FFFF}]]")
        .matcher(json.toString())
        .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
  }

  /** Less its indentation and inner comments. */
  private String filled(String template, Map<String, String> slots) {
    String hash = Integer.toHexString((first + rest).hashCode());
    return SLOT.matcher(files.apply(template).replaceAll("(?m)^ +(//.*\n)?", ""))
        .replaceAll(slot -> Matcher.quoteReplacement(slots.getOrDefault(slot.group(1), hash)));
  }
}
