package dev.lifeboard.client.life.status;

import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.life.NeighbourCounts;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.ArrayList;
import java.util.List;

/** Says in one sentence what the page is, and what the rule in force does. */
public final class RuleInWords {
  private RuleInWords() {}

  public static Message of(Status status) {
    NeighbourCounts counts = status.report().counts;
    if (status == Status.NONE || status.report().plainRule.equals(LifeRule.LIFE.toString())) {
      return Message.of("life.intro");
    }
    if (counts == null) {
      return Message.of(status.report().colours == null ? "life.intro.other" : "life.intro.states");
    }
    return Message.of(
        "life.intro.variant",
        counts("life.intro.born", counts.birth),
        counts("life.intro.survives", counts.survival));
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
