package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.table.RuleFile.Line;
import dev.lifeboard.engine.rule.table.TableShape.Neighbourhood;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the {@code @TABLE} section of a rule file. */
final class TableReader {
  private final RuleFile file;
  private final Interner sets;
  private final Map<String, Variable> variables = new HashMap<>();
  private final List<Table.Transition> transitions = new ArrayList<>();
  private int states;
  private @Nullable Neighbourhood neighbourhood;
  private @Nullable TableShape shape;

  /** Its states are in the order given, in which a bound variable takes them. */
  private static final class Variable {
    final int[] states;
    final int set;

    Variable(Interner sets, int... states) {
      this.states = states;
      this.set = Table.setOf(sets, states);
    }
  }

  private TableReader(RuleFile file) {
    this.file = file;
    this.sets = new Interner(TableLimits.WORKING_WORDS, () -> file.fault("table.limit.work"));
  }

  static Table read(RuleFile file) {
    return new TableReader(file).table();
  }

  private Table table() {
    for (Line line : file.section("@table")) {
      String text = RuleFile.withoutComment(line);
      int colon = text.indexOf(':');
      if (colon > 0 && isSetting(text.substring(0, colon).trim())) {
        setting(
            line,
            Ascii.lowerCase(text.substring(0, colon).trim()),
            text.substring(colon + 1).trim());
      } else if (shape == null || states == 0) {
        throw file.fault(line, "table.early", Excerpt.of(text));
      } else if (Ascii.lowerCase(Split.words(text, "").get(0)).equals("var")) {
        variable(line, Split.words(text, "={,}"));
      } else {
        transition(line, text, shape.places().length);
      }
    }
    if (shape == null || states == 0) {
      throw file.fault("table.noSettings");
    }
    return new Table(states, shape, arranged(shape), sets);
  }

  /** A variable's name may hold a colon, so only a lone word before one is taken for a setting. */
  private boolean isSetting(String word) {
    return Split.words(word, ",").size() == 1 && !variables.containsKey(word + ":");
  }

  private void setting(Line line, String name, String value) {
    boolean begun = !transitions.isEmpty() || !variables.isEmpty();
    if (name.equals("n_states")) {
      int count = file.number(line, value, 2, Rule.MAX_STATES);
      if (begun && count != states) {
        throw file.fault(line, "table.late", name);
      }
      states = count;
    } else if (name.equals("neighborhood") || name.equals("neighbourhood")) {
      List<String> words = new ArrayList<>();
      for (Neighbourhood each : Neighbourhood.values()) {
        words.add(each.word);
      }
      Neighbourhood chosen = List.of(Neighbourhood.values()).get(choice(line, value, words));
      if (begun && chosen != neighbourhood) {
        throw file.fault(line, "table.late", name);
      }
      shape = chosen == neighbourhood ? shape : null;
      neighbourhood = chosen;
    } else if (!name.equals("symmetries")) {
      throw file.fault(
          line, "table.choice", Excerpt.of(name), "n_states, neighborhood, symmetries");
    } else if (neighbourhood == null) {
      throw file.fault(line, "table.early", name);
    } else {
      List<String> symmetries = neighbourhood.symmetries();
      shape = TableShape.of(neighbourhood, symmetries.get(choice(line, value, symmetries)));
    }
  }

  private int choice(Line line, String word, List<String> choices) {
    for (int index = 0; index < choices.size(); index++) {
      if (Ascii.lowerCase(choices.get(index)).equals(Ascii.lowerCase(word))) {
        return index;
      }
    }
    throw file.fault(line, "table.choice", Excerpt.of(word), String.join(", ", choices));
  }

  private void variable(Line line, List<String> words) {
    if (words.size() < 3) {
      throw file.fault(line, "table.variable", Excerpt.of(line.text()));
    }
    if (variables.size() == TableLimits.VARIABLES) {
      throw file.tooLarge("table.limit.variables", TableLimits.VARIABLES);
    }
    int[] members = new int[states];
    boolean[] taken = new boolean[states];
    int count = 0;
    for (String word : words.subList(2, words.size())) {
      for (int state : valueOf(line, word).states) {
        if (!taken[state]) {
          taken[state] = true;
          members[count++] = state;
        }
      }
    }
    variables.put(words.get(1), new Variable(sets, Arrays.copyOf(members, count)));
  }

  private Variable valueOf(Line line, String word) {
    Variable variable = variables.get(word);
    if (variable == null && !Ascii.isDigit(word.charAt(0))) {
      throw file.fault(line, "table.unknown", Excerpt.of(word));
    }
    return variable != null ? variable : new Variable(sets, file.number(line, word, 0, states - 1));
  }

  /** As in Golly, anything after the output is passed over. */
  private void transition(Line line, String text, int inputs) {
    List<String> words = Split.words(text, ",");
    if (states <= 10 && text.indexOf(',') < 0 && words.get(0).length() > inputs) {
      words = new ArrayList<>();
      for (int at = 0; at <= inputs; at++) {
        words.add(text.substring(at, at + 1));
      }
    }
    if (words.size() <= inputs) {
      throw file.fault(line, "table.short", Excerpt.of(text), words.size(), inputs + 1);
    }
    words = words.subList(0, inputs + 1);
    List<String> bound = new ArrayList<>();
    for (String word : words) {
      if (variables.containsKey(word)
          && words.indexOf(word) != words.lastIndexOf(word)
          && !bound.contains(word)) {
        bound.add(word);
      }
    }
    String output = words.get(inputs);
    if (!bound.contains(output) && valueOf(line, output).states.length > 1) {
      throw file.fault(line, "table.output", Excerpt.of(output));
    }
    Collections.sort(bound);
    expand(line, words, bound);
  }

  /**
   * Adds a transition for each choice of the bound variables. Under a symmetry two choices can
   * match the same cell, so they come in Golly's order: the first name in the alphabet changes
   * fastest.
   */
  private void expand(Line line, List<String> words, List<String> bound) {
    Variable[] values = new Variable[words.size()];
    int[] period = new int[words.size()];
    Arrays.setAll(values, index -> valueOf(line, words.get(index)));
    int choices = 1;
    for (String name : bound) {
      for (int index = 0; index < period.length; index++) {
        period[index] = words.get(index).equals(name) ? choices : period[index];
      }
      choices *= values[words.indexOf(name)].states.length;
      checkRoom(transitions.size() + choices);
    }
    for (int choice = 0; choice < choices; choice++) {
      int[] inputs = new int[words.size() - 1];
      int state = 0;
      for (int index = 0; index < values.length; index++) {
        int[] members = values[index].states;
        state = members[period[index] == 0 ? 0 : choice / period[index] % members.length];
        if (index < inputs.length) {
          inputs[index] = period[index] == 0 ? values[index].set : Table.setOf(sets, state);
        }
      }
      transitions.add(new Table.Transition(line, inputs, state));
    }
    checkRoom(transitions.size());
  }

  private void checkRoom(int count) {
    if (count > TableLimits.TRANSITIONS) {
      throw file.tooLarge("table.limit.transitions", TableLimits.TRANSITIONS);
    }
  }

  /** As in Golly, the last symmetry that is declared holds for every line. */
  private List<Table.Transition> arranged(TableShape last) {
    List<int[]> arrangements = last.arrangements();
    checkRoom(transitions.size() * arrangements.size());
    List<Table.Transition> all = new ArrayList<>();
    for (Table.Transition transition : transitions) {
      for (int[] from : arrangements) {
        int[] inputs = new int[from.length];
        Arrays.setAll(inputs, index -> transition.inputs[from[index]]);
        all.add(new Table.Transition(transition.line, inputs, transition.output));
      }
    }
    return all;
  }
}
