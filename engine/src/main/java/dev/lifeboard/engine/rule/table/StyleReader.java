package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.StateStyle;
import dev.lifeboard.engine.rule.table.RuleFile.Line;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Reads the {@code @COLORS} and {@code @NAMES} of a rule file. As in Golly, it passes over lines
 * that make no sense, and states without a colour go from red to yellow.
 */
final class StyleReader {
  private final int[] colours;
  private final Message[] names;

  private StyleReader(int states, IntFunction<Message> unnamed) {
    colours = new int[states];
    names = new Message[states];
    Arrays.setAll(names, unnamed);
    shade(0xFF0000, 0xFFFF00);
  }

  static List<StateStyle> read(RuleFile file, int states, IntFunction<Message> unnamed) {
    StyleReader reader = new StyleReader(states, unnamed);
    file.section("@colors").forEach(reader::colour);
    file.section("@names").forEach(reader::name);
    List<StateStyle> styles = new ArrayList<>();
    for (int state = 0; state < states; state++) {
      styles.add(new StateStyle(reader.colours[state], reader.names[state]));
    }
    return List.copyOf(styles);
  }

  /** A state and its red, green and blue, or else the two ends of a gradient. */
  private void colour(Line line) {
    int[] numbers = new int[6];
    int count = 0;
    for (String word : Split.words(RuleFile.withoutComment(line), ",")) {
      if (count == numbers.length || Ascii.number(word) < 0) {
        break;
      }
      numbers[count++] = Ascii.number(word);
    }
    if (count == 6) {
      shade(rgb(numbers, 0), rgb(numbers, 3));
    } else if (count >= 4 && numbers[0] < colours.length) {
      colours[numbers[0]] = rgb(numbers, 1);
    }
  }

  private static int rgb(int[] numbers, int first) {
    int colour = 0;
    for (int at = first; at < first + 3; at++) {
      colour = colour << 8 | Math.min(255, numbers[at]);
    }
    return colour;
  }

  private void shade(int first, int last) {
    int steps = Math.max(1, colours.length - 2);
    for (int step = 0; step < colours.length - 1; step++) {
      colours[step + 1] = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        int mixed = (first >> shift & 0xFF) * (steps - step) + (last >> shift & 0xFF) * step;
        colours[step + 1] |= (mixed / steps) << shift;
      }
    }
  }

  private void name(Line line) {
    String number = Split.words(line.text(), "").get(0);
    String name = line.text().substring(number.length()).trim();
    int state = Ascii.number(number);
    if (state >= 0 && state < names.length && !name.isEmpty()) {
      names[state] = Message.of("table.state.named", Excerpt.of(name));
    }
  }
}
