package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.table.RuleFile.Line;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.Split;
import java.util.Arrays;
import java.util.List;

/** Reads the {@code @TREE} section of a rule file, which lists a decision diagram's nodes. */
final class TreeReader {
  private static final String VON_NEUMANN = "13574";
  private static final String MOORE = "026813574";

  private final RuleFile file;
  private final Interner nodes;
  private int states;
  private int neighbours;
  private int announced;

  /** By its number in the file: each node, and its height, which is 1 where it holds results. */
  private final int[] places;

  private final int[] heights;
  private int count;

  private TreeReader(RuleFile file, int lines) {
    this.file = file;
    nodes = Diagram.newNodes(file);
    places = new int[lines];
    heights = new int[lines];
  }

  static Diagram read(RuleFile file) {
    List<Line> lines = file.section("@tree");
    TreeReader reader = new TreeReader(file, lines.size());
    for (Line line : lines) {
      String text = RuleFile.withoutComment(line);
      int equals = text.indexOf('=');
      if (equals < 0) {
        reader.node(line, Split.words(text, ""));
      } else {
        reader.setting(line, text.substring(0, equals).trim(), text.substring(equals + 1).trim());
      }
    }
    return reader.diagram();
  }

  private void setting(Line line, String name, String value) {
    if (count > 0) {
      throw file.fault(line, "table.late", Excerpt.of(name));
    }
    switch (Ascii.lowerCase(name)) {
      case "num_states" -> states = file.number(line, value, 2, Rule.MAX_STATES);
      case "num_nodes" -> announced = file.number(line, value, 1, TableLimits.DIAGRAM_WORDS);
      case "num_neighbors" -> {
        neighbours = Ascii.number(value);
        if (neighbours != 4 && neighbours != 8) {
          throw file.fault(line, "table.choice", Excerpt.of(value), "4, 8");
        }
      }
      default ->
          throw file.fault(
              line, "table.choice", Excerpt.of(name), "num_states, num_neighbors, num_nodes");
    }
  }

  private void node(Line line, List<String> words) {
    if (states == 0 || neighbours == 0 || announced == 0) {
      throw file.fault(line, "table.tree.early", Excerpt.of(line.text()));
    }
    if (words.size() != states + 1) {
      throw file.fault(line, "table.short", Excerpt.of(line.text()), words.size(), states + 1);
    }
    int height = file.number(line, words.get(0), 1, count == 0 ? 1 : neighbours + 1);
    int[] children = new int[states];
    for (int state = 0; state < states; state++) {
      String word = words.get(state + 1);
      int child = file.number(line, word, 0, (height == 1 ? states : count) - 1);
      if (height > 1 && heights[child] != height - 1) {
        throw file.fault(line, "table.tree.level", Excerpt.of(word), height - 1);
      }
      children[state] = height == 1 ? child : places[child];
    }
    heights[count] = height;
    places[count++] = nodes.intern(children);
  }

  private Diagram diagram() {
    if (count != announced) {
      throw file.fault("table.tree.count", count, announced);
    }
    if (count == 0 || heights[count - 1] != neighbours + 1) {
      throw file.fault("table.tree.root");
    }
    int[] order = TableShape.places(neighbours == 4 ? VON_NEUMANN : MOORE);
    int[] own = new int[states];
    Arrays.setAll(own, state -> state);
    int[][] kinds = new int[order.length][];
    Arrays.fill(kinds, own);
    return new Diagram(order, kinds, nodes, places[count - 1]);
  }
}
