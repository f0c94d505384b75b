package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Ascii;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parts the rule files that a text holds from its pattern. Golly has one follow an RLE's cells, a
 * forum post may have it first or in a block of its own, and macrocell can hold one only as
 * comments.
 */
final class InlineRules {
  /** What each line of a rule starts with where it is a comment. */
  private static final String COMMENT = "#|";

  private final String text;
  private final ReadOptions options;

  private record Inline(int firstLine, StringBuilder text) {}

  /** By name in lower case. */
  private final Map<String, Inline> files = new HashMap<>();

  private final StringBuilder rest = new StringBuilder();
  private final List<String> names = new ArrayList<>();
  private boolean patternMet;

  InlineRules(String text, ReadOptions options) {
    this.text = text;
    this.options = options;
    if (text.contains("@RULE")) {
      part(new LineScanner(text, options));
    }
  }

  static String asComments(String definition) {
    return definition.isEmpty()
        ? ""
        : COMMENT + definition.trim().replace("\n", "\n" + COMMENT) + "\n";
  }

  /** The text without its rules, whose lines are blank. */
  String rest() {
    return files.isEmpty() ? text : rest.toString();
  }

  /** The names of its rules if it has only rules, and none if it has a pattern too. */
  List<String> namesIfAlone() {
    return patternMet ? List.of() : names;
  }

  /** The rule file of this name, from the text or else from where the options look. */
  @Nullable String file(String name) {
    Inline file = files.get(Ascii.lowerCase(name));
    if (file == null) {
      return options.ruleFiles().apply(name);
    }
    if (options.megabytes() < Limits.TABLE_MEGABYTES) {
      throw new InputException("pattern.tooIntricate", options.megabytes());
    }
    // Blank lines keep its lines' numbers as they are in the text.
    return "\n".repeat(file.firstLine - 1) + file.text;
  }

  private void part(LineScanner lines) {
    StringBuilder file = null;
    boolean commented = false;
    boolean hasSections = false;
    while (lines.next()) {
      String line = lines.line();
      // A rule's description may show a pattern, so only one after its sections is the text's own.
      boolean pattern =
          !patternMet && (file == null || hasSections) && FormatDetector.namedBy(line) != null;
      patternMet |= pattern;
      if (pattern || (hasSections && lines.atFence()) || (commented && !line.startsWith(COMMENT))) {
        file = null;
      }
      if (line.startsWith("@RULE ") || line.startsWith(COMMENT + "@RULE ")) {
        commented = line.startsWith(COMMENT);
        hasSections = false;
        file = begin(Characters.after(line, line.indexOf(' ')), lines.number());
      }
      if (file == null) {
        rest.append(lines.whole());
      } else {
        hasSections |= line.startsWith("@T");
        file.append(
                commented ? line.substring(COMMENT.length()) : " ".repeat(lines.indent()) + line)
            .append('\n');
      }
      if (file != null && hasSections && lines.endsAtFence()) {
        file = null;
        rest.append("```");
      }
      rest.append('\n');
    }
  }

  private StringBuilder begin(String name, int number) {
    if (files.size() == Limits.INLINE_RULES) {
      throw new InputException("table.limit.inline", Limits.INLINE_RULES);
    }
    StringBuilder file = new StringBuilder();
    String word = name.substring(0, Characters.skipWord(name, 0));
    names.add(word);
    files.put(Ascii.lowerCase(word), new Inline(number, file));
    return file;
  }
}
