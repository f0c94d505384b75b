package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;

/** What the two armies are called. Each name is one short line of text, or "" if there is none. */
public record Names(String red, String blue) {
  public static final int LONGEST = 40;
  public static final Names NONE = new Names("", "");

  public Names {
    red = tidy(red);
    blue = tidy(blue);
  }

  /** Any text as a name: cut short, and with spaces for whatever would break or reverse a line. */
  static String tidy(String text) {
    StringBuilder name = new StringBuilder();
    String typed = text.trim();
    for (int at = 0; at < typed.length() && at < LONGEST; at++) {
      char c = typed.charAt(at);
      boolean halfOfPair = at == LONGEST - 1 && Character.isHighSurrogate(c);
      boolean layout = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
      name.append(halfOfPair || layout || Excerpt.isControl(c) ? ' ' : c);
    }
    return name.toString().trim();
  }

  public String of(Colour side) {
    return side == Colour.RED ? red : blue;
  }

  public Names with(Colour side, String name) {
    return side == Colour.RED ? new Names(name, blue) : new Names(red, name);
  }

  /** Who won, by name if the winner has one. */
  public Message headline(Outcome outcome) {
    String winner = outcome.winner() == Colour.EMPTY ? "" : of(outcome.winner());
    return winner.isEmpty()
        ? outcome.headline()
        : Message.of("battle.named." + outcome.result(), winner);
  }
}
