package dev.lifeboard.engine.rule.range;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.text.Ascii;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the three notations of a range rule. These are all Bosco's rule: {@code
 * R5,C0,M1,S34..58,B34..45,NM} in MCell's, {@code 5,34,45,34,58} in Kellie Evans's, and {@code
 * R5,C2,S33-57,B34-45} in HROT.
 */
public final class RangeNotation {
  /** Golly's limit too. */
  public static final int LONGEST = 2000;

  private final List<String> items;
  private int next;

  private RangeNotation(List<String> items) {
    this.items = items;
  }

  /**
   * Reads text in lower case and without blanks, or returns null if it is in none of the notations.
   *
   * @throws InputException if it was evidently meant to be
   */
  public static @Nullable Rule parse(String text) {
    List<String> items = items(text);
    boolean evans = items.size() == 5;
    for (String item : items) {
      evans &= Ascii.number(item) >= 0;
    }
    if (evans) {
      String birth = items.get(1) + "-" + items.get(2);
      String survival = items.get(3) + "-" + items.get(4);
      items = List.of("r" + items.get(0), "m1", "s" + survival, "b" + birth);
    } else if (items.size() == 1
        || !text.startsWith("r")
        || Ascii.number(items.get(0).substring(1)) < 0) {
      return null;
    }
    if (text.length() > LONGEST) {
      throw new InputException("range.long", LONGEST);
    }
    return simplest(new RangeNotation(items).rule());
  }

  /** The parts between commas. The neighbourhood is one part, though it may have a comma. */
  private static List<String> items(String text) {
    List<String> items = new ArrayList<>();
    for (int start = 0, end; start <= text.length(); start = end + 1) {
      end = text.startsWith("n", start) ? -1 : text.indexOf(',', start);
      end = end < 0 ? text.length() : end;
      items.add(text.substring(start, end));
    }
    return items;
  }

  private RangeRule rule() {
    int radius = number("r", 1);
    int states = Math.max(2, number("c", 2));
    int middle = number("m", 0);
    if (states > Rule.MAX_STATES) {
      throw new InputException("range.states", states, Rule.MAX_STATES);
    }
    if (middle > 1) {
      throw new InputException("range.middle", middle);
    }
    boolean birthFirst = isNext("b");
    List<String> first = list(birthFirst ? "b" : "s");
    List<String> second = list(birthFirst ? "s" : "b");
    String shape = isNext("n") ? items.get(next++).substring(1) : "m";
    if (next < items.size() && !(items.get(next).isEmpty() && next == items.size() - 1)) {
      throw unexpected(items.get(next));
    }

    Neighbourhood around = Neighbourhood.parse(shape, radius, states);
    int most = around.total(1) * around.heaviestState();
    // A weighted neighbourhood says for itself whether the middle counts.
    int self = around.shape() == Shape.WEIGHTED ? 0 : middle;
    return new RangeRule(
        around,
        counts(birthFirst ? second : first, self, most, most + middle),
        counts(birthFirst ? first : second, 0, most, most + middle));
  }

  private boolean isNext(String letter) {
    return next < items.size() && items.get(next).startsWith(letter);
  }

  private int number(String letter, int otherwise) {
    if (!isNext(letter)) {
      return otherwise;
    }
    String item = items.get(next++);
    int value = Ascii.number(item.substring(1));
    if (value < 0) {
      throw unexpected(item);
    }
    return value;
  }

  private List<String> list(String letter) {
    if (!isNext(letter)) {
      throw next < items.size() ? unexpected(items.get(next)) : new InputException("range.lists");
    }
    List<String> spans = new ArrayList<>();
    String first = items.get(next++).substring(1);
    if (!first.isEmpty()) {
      spans.add(first);
    }
    while (next < items.size()
        && !items.get(next).isEmpty()
        && Ascii.isDigit(items.get(next).charAt(0))) {
      spans.add(items.get(next++));
    }
    return spans;
  }

  /** The counts less the cell itself, leaving out any that cannot then occur. */
  private static Counts counts(List<String> spans, int self, int most, int mostWritten) {
    Counts counts = Counts.NONE;
    for (String span : spans) {
      String dashed = span.replace("..", "-");
      int dash = dashed.indexOf('-');
      int first = Ascii.number(dash < 0 ? dashed : dashed.substring(0, dash));
      int last = Ascii.number(dashed.substring(dash + 1));
      if (first < 0 || last < 0) {
        throw unexpected(span);
      }
      if (first > last) {
        throw new InputException("range.backwards", span);
      }
      if (last > mostWritten) {
        throw new InputException("rule.count", last, mostWritten);
      }
      counts = counts.with(Math.max(0, first - self), Math.min(most, last - self));
    }
    return counts;
  }

  private static InputException unexpected(String item) {
    return new InputException("range.syntax", Excerpt.of(item));
  }

  /** At range 1, three of the shapes are Life's own, whose algorithms are faster. */
  private static Rule simplest(RangeRule rule) {
    Shape shape = rule.shape();
    if (rule.range() > 1
        || (shape != Shape.MOORE && shape != Shape.VON_NEUMANN && shape != Shape.HEXAGON)) {
      return rule;
    }
    return LifeRule.of(
        rule.states(),
        block -> {
          byte[] cells = new byte[9];
          for (int place = 0; place < 9; place++) {
            cells[place] = (byte) (block >> (8 - place) & 1);
          }
          return rule.next(cells, 4, 3) == 1;
        });
  }
}
