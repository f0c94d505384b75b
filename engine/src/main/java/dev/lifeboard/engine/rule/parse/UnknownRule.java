package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a name that no rule here has, asking for its file and suggesting the nearest name. */
public final class UnknownRule {
  /** How the key of each such refusal starts. Its first value is the name. */
  private static final String KEY = "rule.unknown";

  /** Golly has these built in. */
  private static final List<String> VON_NEUMANNS = List.of("jvn29", "nobili32", "hutton32");

  /** Names worth suggesting that are no aliases. */
  static final List<String> OTHER_NAMES =
      List.of(
          "Life",
          "HighLife",
          "Day & Night",
          "Seeds",
          "Coral",
          "Maze",
          "Life without Death",
          "Morley",
          "Amoeba",
          "Diamoeba",
          "Anneal",
          "Walled Cities",
          "Replicator",
          "Brian's Brain",
          "Star Wars",
          "LifeHistory",
          "LifeSuper",
          "LifeInvestigator",
          "WireWorld",
          "Langtons-Ant",
          "Langtons-Loops");

  private UnknownRule() {}

  /** The name of the rule for want of which something was refused, or null if that is not why. */
  public static @Nullable String nameIn(Message refusal) {
    if (refusal.key().startsWith(KEY)) {
      return refusal.values().get(0).toString();
    }
    for (Object value : refusal.values()) {
      if (value instanceof Message cause) {
        return nameIn(cause);
      }
    }
    return null;
  }

  /** The refusal of a text that no family reads, given what the basic parser had against it. */
  static InputException refusal(String text, InputException basic) {
    String name = RuleAliases.plain(text);
    if (!basic.problem().key().equals(KEY) && !isWord(text)) {
      return basic;
    }
    String quoted = Excerpt.of(text.trim());
    if (VON_NEUMANNS.contains(name)) {
      return new InputException("rule.unknown.vonNeumann", quoted);
    }
    String nearest = nearest(name);
    return nearest == null
        ? new InputException(KEY, quoted)
        : new InputException("rule.unknown.nearest", quoted, nearest);
  }

  /** Whether a text that only starts like a notation is a name, as "3-state-Flow" is. */
  private static boolean isWord(String text) {
    for (int at = 0; at + 2 < text.length(); at++) {
      boolean capitalised =
          Character.isUpperCase(text.charAt(at))
              && Character.isLowerCase(text.charAt(at + 1))
              && Character.isLowerCase(text.charAt(at + 2));
      if (capitalised) {
        return !text.contains("/") && !text.trim().startsWith("MAP");
      }
    }
    return false;
  }

  /** The name that takes the fewest edits to reach, if that is about one letter in four or less. */
  private static @Nullable String nearest(String name) {
    List<String> known = new ArrayList<>(OTHER_NAMES);
    known.addAll(RuleAliases.all().keySet());
    String nearest = null;
    int fewest = (name.length() + 1) / 4 + 1;
    for (String candidate : known) {
      String plain = RuleAliases.plain(candidate);
      int edits = Math.abs(plain.length() - name.length()) < fewest ? edits(name, plain) : fewest;
      if (edits < fewest) {
        nearest = candidate;
        fewest = edits;
      }
    }
    return nearest;
  }

  /** How many letters must be added, dropped, changed or swapped with the next. */
  private static int edits(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        int best = i + j;
        if (i > 0 && j > 0) {
          best = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
          best = Math.min(best, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        }
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          best = Math.min(best, 1 + cost[i - 2][j - 2]);
        }
        cost[i][j] = best;
      }
    }
    return cost[from.length()][to.length()];
  }
}
