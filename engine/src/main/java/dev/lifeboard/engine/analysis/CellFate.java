package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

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

  public int state() {
    return cells[at] & 0xFF;
  }

  /** The states as far as the rule's range all round, row by row as they lie on the board. */
  public byte[] surroundings() {
    int side = 2 * rule.range() + 1;
    byte[] block = new byte[side * side];
    for (int row = 0; row < side; row++) {
      System.arraycopy(
          cells,
          at + (row - rule.range()) * Math.abs(stride) - rule.range(),
          block,
          row * side,
          side);
    }
    return block;
  }

  /** How much each of the {@link #surroundings} counts for; 0 if it is no neighbour. */
  public int[] weights() {
    int range = rule.range();
    int side = 2 * range + 1;
    int[] weights = new int[side * side];
    for (int place = 0; place < weights.length; place++) {
      weights[place] =
          rule.weight(place % side - range, (place / side - range) * Integer.signum(stride));
    }
    return weights;
  }

  public int nextState() {
    return rule.next(cells, at, stride);
  }

  public Clause clause() {
    return rule.clause(cells, at, stride);
  }

  private boolean isAgeing(int state) {
    return state != 0 && !rule.isAlive(state) && !rule.hasMarks();
  }

  /** Whether its states are told by name, as they are not just dead, alive and ageing. */
  public boolean goesByName() {
    return !rule.styles().isEmpty() && !rule.hasMarks();
  }

  private Message nameOf(int state) {
    return rule.styles().get(state).name();
  }

  private Message neighbours() {
    int count = clause().count();
    if (count < 0) {
      return Message.of("why.negative");
    }
    int[] weights = weights();
    boolean weighted = false;
    for (int weight : weights) {
      weighted |= weight != 0 && weight != 1;
    }
    Message counted =
        Message.of(
            weighted ? "why.weighted" : count == 1 ? "why.neighbours.one" : "why.neighbours",
            count);
    return weights[weights.length / 2] != 0 && rule.isAlive(state())
        ? Message.of("why.itself", counted)
        : counted;
  }

  /** Such as "Dead, with 3 live neighbours". */
  public Message situation() {
    if (goesByName()) {
      return Message.of("why.state", nameOf(state()));
    }
    return isAgeing(state())
        ? Message.of("why.ageing", state())
        : Message.of(rule.isAlive(state()) ? "why.alive" : "why.dead", neighbours());
  }

  /** Under a rule with marks, the states before and after by name; otherwise null. */
  public @Nullable Message marking() {
    return rule.hasMarks() ? Message.of("why.marks", nameOf(state()), nameOf(nextState())) : null;
  }

  /** Such as "It is born". */
  public Message outcome() {
    int next = nextState();
    if (goesByName()) {
      return Message.of(next == state() ? "why.stays" : "why.becomes", nameOf(next));
    }
    if (isAgeing(next)) {
      return Message.of("why.ages", next);
    }
    return Message.of(
        !rule.isAlive(state())
            ? (rule.isAlive(next) ? "why.born" : "why.staysDead")
            : rule.isAlive(next) ? "why.survives" : "why.dies");
  }

  /** Such as "B3 is in the rule B3/S23". */
  public Message reason() {
    Clause clause = clause();
    if (clause.reason() != null) {
      return clause.reason();
    }
    String name = clause.name();
    if (isAgeing(state()) || name.isEmpty()) {
      return Message.of(isAgeing(state()) ? "why.regardless" : "why.table");
    }
    String key =
        (rule.isAlive(state()) ? "why.survival" : "why.birth")
            + (rule.isAlive(nextState()) ? "" : ".missing");
    return Message.of(key, name, rule.withoutMarks().toString());
  }
}
