package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Rule;

/**
 * What happens to one cell in the next generation, and why.
 *
 * @param block the live cells of its 3x3 block, as {@link Rule} spells them
 */
public record CellFate(Rule rule, int block, int state) {
  static int nextState(Rule rule, int block, int state) {
    if (state < 2 && rule.aliveNext(block)) {
      return 1;
    }
    return state == 0 ? 0 : (state + 1) % rule.states();
  }

  public int nextState() {
    return nextState(rule, block, state);
  }

  public Clause clause() {
    return Clause.of(rule, block);
  }

  /** Such as "Dead, with 3 live neighbours". */
  public Message situation() {
    int count = clause().count();
    return state > 1
        ? Message.of("why.ageing", state)
        : Message.of(
            state == 1 ? "why.alive" : "why.dead",
            Message.of(count == 1 ? "why.neighbours.one" : "why.neighbours", count));
  }

  /** Such as "It is born". */
  public Message outcome() {
    int next = nextState();
    if (next > 1) {
      return Message.of("why.ages", next);
    }
    return Message.of(
        state == 0
            ? (next == 1 ? "why.born" : "why.staysDead")
            : next == 1 ? "why.survives" : "why.dies");
  }

  /** Such as "B3 is in the rule B3/S23". */
  public Message reason() {
    String name = clause().name();
    if (state > 1 || name.isEmpty()) {
      return Message.of(state > 1 ? "why.regardless" : "why.table");
    }
    String key = (state == 0 ? "why.birth" : "why.survival") + (nextState() == 1 ? "" : ".missing");
    return Message.of(key, name, rule.toString());
  }
}
