package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.StateStyle;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A rule that a rule file defines, by a table or a tree. Every state but 0 counts as alive. */
public final class TableRule implements Rule {
  private final String name;
  private final String definition;
  private final Diagram diagram;
  private final List<StateStyle> styles;

  /** Null for a tree. */
  private final @Nullable Table table;

  private final int linesBefore;

  /** {@code names} is for the states that the file does not name. */
  TableRule(RuleFile file, boolean travels, IntFunction<Message> names) {
    int tableAt = file.find("@table");
    int treeAt = file.find("@tree");
    table = tableAt > 0 && (treeAt == 0 || tableAt < treeAt) ? TableReader.read(file) : null;
    diagram = table == null ? TreeReader.read(file) : DiagramBuilder.build(table, file);
    if (diagram.result(new int[diagram.levels()]) != 0) {
      throw file.fault("table.notQuiet");
    }
    name = file.name();
    definition = travels ? file.definition() : "";
    styles = StyleReader.read(file, diagram.states(), names);
    linesBefore = file.linesBefore();
  }

  /**
   * Reads a rule file, or gives null if it has neither a table nor a tree.
   *
   * @param shared another file, whose colours and names it takes if it has none
   * @throws InputException naming the line and the word, if it has a fault
   */
  public static @Nullable TableRule read(String name, String text, @Nullable String shared) {
    RuleFile file = new RuleFile(name, text);
    if (shared != null) {
      file.borrow(new RuleFile(name, shared), "@colors");
      file.borrow(new RuleFile(name, shared), "@names");
    }
    return file.find("@table") + file.find("@tree") == 0
        ? null
        : new TableRule(
            file,
            true,
            state -> Message.of(state == 0 ? "table.state.empty" : "table.state", state));
  }

  public Diagram diagram() {
    return diagram;
  }

  @Override
  public int states() {
    return diagram.states();
  }

  @Override
  public int range() {
    return 1;
  }

  @Override
  public Geometry geometry() {
    return weight(1, 1) > weight(1, -1) ? Geometry.HEXAGONAL : Geometry.SQUARE;
  }

  @Override
  public boolean isAlive(int state) {
    return state != 0;
  }

  @Override
  public List<StateStyle> styles() {
    return styles;
  }

  @Override
  public String definition() {
    return definition;
  }

  @Override
  public int weight(int dx, int dy) {
    for (int level = 0; level < diagram.levels() && (dx != 0 || dy != 0); level++) {
      if (diagram.dx(level) == dx && diagram.dy(level) == dy) {
        return 1;
      }
    }
    return 0;
  }

  @Override
  public int next(byte[] cells, int at, int stride) {
    return diagram.result(diagram.inputs(cells, at, stride));
  }

  @Override
  public Clause clause(byte[] cells, int at, int stride) {
    Table.Transition deciding =
        table == null ? null : table.deciding(diagram.inputs(cells, at, stride));
    if (deciding == null) {
      return new Clause(-1, "", Message.of(table == null ? "table.why.tree" : "table.why.none"));
    }
    String text = Excerpt.of(RuleFile.withoutComment(deciding.line));
    return new Clause(
        -1, "", Message.of("table.why.line", deciding.line.number() - linesBefore, text));
  }

  @Override
  public Background background() {
    return Background.EMPTY;
  }

  /** A tree declares no symmetry, and so is taken to have none. */
  @Override
  public boolean isSymmetric(boolean mirrorX, boolean mirrorY, boolean transpose) {
    return table == null
        ? !(mirrorX || mirrorY || transpose)
        : table.shape.isSymmetric(mirrorX, mirrorY, transpose);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TableRule rule
        && name.equals(rule.name)
        && definition.equals(rule.definition);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
