package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Rule;

/** What happens to one cell in the next generation, and why, in words. */
public final class CellFate {
  private final Rule rule;
  private final byte[] cells;
  private final int at;
  private final int stride;

  /** The cell is given as {@link Rule#next} takes it. */
  CellFate(Rule rule, byte[] cells, int at, int stride) {
    this.rule = rule;
    this.cells = cells;
    this.at = at;
    this.stride = stride;
  }

  /** Makes a fate again from its {@link #block} and {@link #state}, under a rule of range 1. */
  public CellFate(Rule rule, int block, int state) {
    this(rule, new byte[9], 4, 3);
    for (int place = 0; place < 9; place++) {
      cells[place] = (byte) (place == at ? state : block >> (8 - place) & 1);
    }
  }

  public Rule rule() {
    return rule;
  }

  public int state() {
    return cells[at] & 0xFF;
  }

  /** The live cells of its 3x3 block, from NW as bit 8 to SE as bit 0. */
  public int block() {
    int block = 0;
    for (int place = 0; place < 9; place++) {
      int state = cells[at + (place / 3 - 1) * stride + place % 3 - 1] & 0xFF;
      block = block << 1 | (rule.isAlive(state) ? 1 : 0);
    }
    return block;
  }

  public int nextState() {
    return rule.next(cells, at, stride);
  }

  public Clause clause() {
    return rule.clause(cells, at, stride);
  }

  private boolean isAgeing(int state) {
    return state != 0 && !rule.isAlive(state);
  }

  /** Such as "Dead, with 3 live neighbours". */
  public Message situation() {
    int count = clause().count();
    return isAgeing(state())
        ? Message.of("why.ageing", state())
        : Message.of(
            rule.isAlive(state()) ? "why.alive" : "why.dead",
            Message.of(count == 1 ? "why.neighbours.one" : "why.neighbours", count));
  }

  /** Such as "It is born". */
  public Message outcome() {
    int next = nextState();
    if (isAgeing(next)) {
      return Message.of("why.ages", next);
    }
    return Message.of(
        state() == 0
            ? (rule.isAlive(next) ? "why.born" : "why.staysDead")
            : rule.isAlive(next) ? "why.survives" : "why.dies");
  }

  /** Such as "B3 is in the rule B3/S23". */
  public Message reason() {
    String name = clause().name();
    if (isAgeing(state()) || name.isEmpty()) {
      return Message.of(isAgeing(state()) ? "why.regardless" : "why.table");
    }
    String key =
        (state() == 0 ? "why.birth" : "why.survival")
            + (rule.isAlive(nextState()) ? "" : ".missing");
    return Message.of(key, name, rule.toString());
  }
}
