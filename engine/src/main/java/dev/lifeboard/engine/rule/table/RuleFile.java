package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.Split;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The text of a rule file, cut into its sections. It also words the faults that are found in it.
 */
final class RuleFile {
  /** Its number counts from the start of the text, and it has no blanks at either end. */
  record Line(int number, String text) {}

  private final String name;
  private final List<String> lines = new ArrayList<>();

  /** The number of the line that says {@code @RULE}, or 0 if none does. */
  private final int first;

  RuleFile(String name, String text) {
    this.name = name;
    if (text.length() > TableLimits.CHARACTERS) {
      throw tooLarge("table.limit.characters", TableLimits.CHARACTERS);
    }
    String plain =
        text.replace("\r\n", "\n").replace('\r', '\n').replace('\u00A0', ' ').replace("\uFEFF", "");
    for (int start = 0, filled = 0, end; start < plain.length(); start = end + 1) {
      end = plain.indexOf('\n', start);
      end = end < 0 ? plain.length() : end;
      lines.add(start == end ? "" : plain.substring(start, end));
      if (start < end && ++filled > TableLimits.LINES) {
        throw tooLarge("table.limit.lines", TableLimits.LINES);
      }
    }
    first = find("@rule");
  }

  String name() {
    return name;
  }

  /** The text from {@code @RULE} on, under the name by which it was asked for. */
  String definition() {
    return ("@RULE " + name + "\n" + String.join("\n", lines.subList(first, lines.size()))).trim()
        + "\n";
  }

  /** How much higher a line's number is than its number in the {@link #definition}. */
  int linesBefore() {
    return first - 1;
  }

  /**
   * The number of the line that starts a section, such as {@code @table}, or 0 if there is none.
   */
  int find(String heading) {
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index).trim();
      if (line.startsWith("@") && Ascii.lowerCase(Split.words(line, "#").get(0)).equals(heading)) {
        return index + 1;
      }
    }
    return 0;
  }

  /** The lines of a section that are neither blank nor comments. */
  List<Line> section(String heading) {
    List<Line> section = new ArrayList<>();
    for (int index = find(heading); index > 0 && index < lines.size(); index++) {
      String text = lines.get(index).trim();
      if (text.startsWith("@")) {
        break;
      }
      if (!text.isEmpty() && !text.startsWith("#")) {
        section.add(new Line(index + 1, text));
      }
    }
    return section;
  }

  /** Adds another file's section, unless it has one of its own. */
  void borrow(RuleFile other, String heading) {
    if (find(heading) == 0 && other.find(heading) > 0) {
      lines.add(other.lines.get(other.find(heading) - 1));
      other.section(heading).forEach(line -> lines.add(line.text));
    }
  }

  static String withoutComment(Line line) {
    int comment = line.text.indexOf('#');
    return comment < 0 ? line.text : line.text.substring(0, comment).trim();
  }

  /** A number from {@code least} to {@code most}. As in Golly, punctuation may follow it. */
  int number(Line line, String word, int least, int most) {
    int last = word.length() - 1;
    int number =
        Ascii.number(
            last > 0 && ";.)]}".indexOf(word.charAt(last)) >= 0 ? word.substring(0, last) : word);
    if (number < least || number > most) {
      throw fault(line, "table.number", Excerpt.of(word), least, most);
    }
    return number;
  }

  InputException fault(Line line, String key, Object... values) {
    return new InputException(
        "table.atLine", Excerpt.of(name), line.number, Message.of(key, values));
  }

  InputException fault(String key, Object... values) {
    return new InputException("table.inRule", Excerpt.of(name), Message.of(key, values));
  }

  InputException tooLarge(String key, int limit) {
    return fault(key, BigInteger.valueOf(limit));
  }
}
