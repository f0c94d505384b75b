package dev.lifeboard.client.life.status;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.ArrayList;
import java.util.List;

/** Says in one sentence what the page is, and what the rule in force does. */
public final class RuleInWords {
  private RuleInWords() {}

  public static Message of(Status status) {
    Data data = status.data();
    if (status == Status.NONE || status.rule().equals(LifeRule.LIFE.toString())) {
      return Message.of("life.intro");
    }
    if (!data.has("birth")) {
      return Message.of("life.intro.other");
    }
    return Message.of(
        "life.intro.variant",
        counts("life.intro.born", data.integer("birth")),
        counts("life.intro.survives", data.integer("survival")));
  }

  /** As in "3, 6 or 8". */
  private static Message counts(String key, int mask) {
    List<String> counts = new ArrayList<>();
    for (int count = 0; count <= 8; count++) {
      if ((mask >> count & 1) != 0) {
        counts.add(Integer.toString(count));
      }
    }
    if (counts.isEmpty()) {
      return Message.of(key + ".never");
    }
    String last = counts.remove(counts.size() - 1);
    return Message.of(
        key,
        counts.isEmpty() ? last : Message.of("life.intro.or", String.join(", ", counts), last));
  }
}
