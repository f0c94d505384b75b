package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded rule table, as text and as the obvious way to read that text. */
public final class RandomTable {
  private record Shape(String name, List<Integer> places, List<String> symmetries) {}

  private static final List<Shape> SHAPES =
      List.of(
          new Shape(
              "vonNeumann",
              List.of(4, 1, 5, 7, 3),
              List.of("none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute")),
          new Shape(
              "Moore",
              List.of(4, 1, 2, 5, 8, 7, 6, 3, 0),
              List.of(
                  "none",
                  "rotate4",
                  "rotate8",
                  "rotate4reflect",
                  "rotate8reflect",
                  "reflect_horizontal",
                  "permute")),
          new Shape(
              "hexagonal",
              List.of(4, 1, 5, 8, 7, 3, 0),
              List.of("none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute")),
          new Shape("oneDimensional", List.of(4, 3, 5), List.of("none", "reflect", "permute")));

  private final Shape shape;
  private final String symmetry;
  private final int states;

  /** For each line, the states that each input matches, and then its one output. */
  private final List<List<List<Integer>>> lines = new ArrayList<>();

  private final StringBuilder text = new StringBuilder();

  /** Short ones become circuits, and long ones are walked. */
  public RandomTable(Random random) {
    shape = SHAPES.get(random.nextInt(SHAPES.size()));
    symmetry = shape.symmetries.get(random.nextInt(shape.symmetries.size()));
    states =
        new int[] {2, 3, 4, 5, 8, 9, 17, 40, 256}[random.nextInt(shape.places.size() > 5 ? 5 : 9)];
    text.append(
        "@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s\n"
            .formatted(states, shape.name, symmetry));
    List<List<Integer>> sets = new ArrayList<>();
    for (int set = 0; set < 3; set++) {
      sets.add(
          IntStream.range(0, states)
              .filter(state -> state == 1 || random.nextInt(3) > 0)
              .boxed()
              .toList());
    }
    sets.add(IntStream.range(0, states).boxed().toList());
    add(Collections.nCopies(shape.places.size() + 1, List.of(0)));
    for (int left = random.nextBoolean() ? 2 : 8; left > 0; left--) {
      List<List<Integer>> line = new ArrayList<>();
      for (int input = 0; input < shape.places.size(); input++) {
        line.add(
            random.nextInt(5) == 0
                ? List.of(random.nextInt(2))
                : sets.get(Math.min(3, random.nextInt(6))));
      }
      line.add(List.of(random.nextInt(states)));
      add(line);
    }
  }

  private void add(List<List<Integer>> line) {
    List<String> names = new ArrayList<>();
    for (List<Integer> input : line) {
      names.add("v" + lines.size() + "_" + names.size());
      text.append(
          "var %s={%s}\n"
              .formatted(names.get(names.size() - 1), input.toString().replaceAll("[]\\[]", "")));
    }
    text.append(String.join(",", names)).append('\n');
    lines.add(line);
  }

  public String text() {
    return text.toString();
  }

  public Rule rule() {
    return RuleParser.parse("Random\n@RULE Random\n" + text);
  }

  /** The next state of the middle of a 3x3 block. */
  int next(byte[] block) {
    List<Integer> ring = new ArrayList<>();
    for (int place : shape.places) {
      ring.add(block[place] & 0xFF);
    }
    int own = ring.remove(0);
    for (List<List<Integer>> line : lines) {
      if (line.get(0).contains(own) && matches(line.subList(1, line.size() - 1), ring)) {
        return line.get(line.size() - 1).get(0);
      }
    }
    return own;
  }

  private boolean matches(List<List<Integer>> inputs, List<Integer> ring) {
    if (symmetry.equals("permute")) {
      return ring.isEmpty()
          || IntStream.range(0, ring.size())
              .anyMatch(
                  index ->
                      inputs.get(0).contains(ring.get(index))
                          && ring.indexOf(ring.get(index)) == index
                          && matches(inputs.subList(1, inputs.size()), without(ring, index)));
    }
    int turns = symmetry.startsWith("rotate") ? symmetry.charAt(6) - '0' : 1;
    List<Integer> mirrored = new ArrayList<>(ring);
    Collections.reverse(ring.size() == 2 ? mirrored : mirrored.subList(1, ring.size()));
    for (List<Integer> view :
        symmetry.contains("reflect") ? List.of(ring, mirrored) : List.of(ring)) {
      for (int turn = 0; turn < turns; turn++) {
        Collections.rotate(view, ring.size() / turns);
        if (IntStream.range(0, ring.size())
            .allMatch(index -> inputs.get(index).contains(view.get(index)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<Integer> without(List<Integer> list, int index) {
    List<Integer> rest = new ArrayList<>(list);
    rest.remove(index);
    return rest;
  }
}
