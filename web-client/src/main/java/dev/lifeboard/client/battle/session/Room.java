package dev.lifeboard.client.battle.session;

import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The largest pattern that could be stamped: within the field, or a challenge's half and budget.
 */
public record Room(int width, int height, int cells) {
  static Room of(Setup setup) {
    int width = setup.armies().width();
    int height = setup.armies().height();
    Challenge challenge = setup.challenge();
    return challenge == null
        ? new Room(width, height, width * height)
        : new Room(width / 2, height, challenge.budget());
  }

  /** Why a pattern does not fit either way up, or null if it does. */
  public @Nullable Message objection(Pattern pattern) {
    Box box = pattern.bounds();
    if (box == null) {
      return Message.of("edit.emptyPaste");
    }
    if (box.width().max(box.height()).doubleValue() > Math.max(width, height)
        || box.width().min(box.height()).doubleValue() > Math.min(width, height)) {
      return Message.of("battle.stamp.tooLarge", box.width(), box.height(), width, height);
    }
    return pattern.roughPopulation() > cells
        ? Message.of("battle.stamp.tooMany", pattern.population(), cells)
        : null;
  }
}
