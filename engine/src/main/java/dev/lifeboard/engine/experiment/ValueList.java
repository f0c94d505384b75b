package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.engine.text.Split;
import java.util.ArrayList;
import java.util.List;

/** Splits a typed list into its values, each still as text. */
final class ValueList {
  private static final String DOTS = "..";

  private ValueList() {}

  /**
   * Numbers or sizes, in which dots go on at the step before them: {@code 10, 20, ..., 90}. In a
   * list with semicolons, a comma is a decimal point.
   */
  static List<String> ofNumbers(String typed) {
    String text = Ascii.lowerCase(typed).replace("…", DOTS).replace("...", DOTS).replace('×', 'x');
    text = text.replace(DOTS, " .. ").replace('%', ' ').replace(" x ", "x");
    List<String> items = Split.words(text, text.contains(";") ? ";" : ",");
    List<String> values = new ArrayList<>();
    for (int at = 0; at < items.size(); at++) {
      if (items.get(at).equals(DOTS)) {
        goOn(values, at + 1 < items.size() ? items.get(at + 1) : "");
      } else {
        values.add(items.get(at));
      }
    }
    return values;
  }

  /** Adds the values that lie before the last, though never many more than an experiment takes. */
  private static void goOn(List<String> values, String last) {
    int from = values.isEmpty() ? -1 : thousandths(values.get(values.size() - 1));
    int before = values.size() < 2 ? from - 1000 : thousandths(values.get(values.size() - 2));
    int step = from - before;
    int end = thousandths(last);
    if (from < 0 || step <= 0 || end <= from || (values.size() > 1 && before < 0)) {
      throw new InputException("experiment.bad.dots");
    }
    for (int next = from + step;
        next < end && values.size() <= Experiment.MAX_VALUES;
        next += step) {
      values.add(new Decimal(next).toString());
    }
  }

  /** Of a number up to a million with at most three decimal places, or else -1. */
  static int thousandths(String text) {
    double number = NumberParser.decimal(text);
    return number <= 1e6 && Math.rint(number * 1000) / 1000 == number
        ? (int) Math.rint(number * 1000)
        : -1;
  }

  /** The commas within a rule such as {@code R5,C0,M1,S34..58,B34..45,NM} part nothing. */
  static List<String> ofRules(String typed) {
    List<String> rules = new ArrayList<>();
    for (String item : split(typed.replace(", ", ";"), ";\r\n")) {
      boolean ranged =
          item.length() > 1
              && Ascii.lowerCase(item).charAt(0) == 'r'
              && Ascii.isDigit(item.charAt(1));
      boolean numbersAlone = Ascii.number(split(item + ",0", ",").get(0)) > 0;
      rules.addAll(ranged || numbersAlone || item.contains(":") ? List.of(item) : split(item, ","));
    }
    return rules;
  }

  /** A rule's name may have blanks within it. */
  private static List<String> split(String text, String separators) {
    List<String> items = Split.parts(text, separators);
    items.replaceAll(String::trim);
    items.removeIf(String::isEmpty);
    return items;
  }
}
