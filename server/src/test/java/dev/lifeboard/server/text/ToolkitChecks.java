package dev.lifeboard.server.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the library's eaters, reflectors, conduits and collisions, and checks what each claims. */
record ToolkitChecks(UniverseFactory universes, Analyser analyser) {
  private static final String GLIDER = "xq4_153";

  /** By then all is over, and every periodic reflector is in its first phase. */
  private static final int LONG_AFTER = 720;

  void checkDevice(JsonNode entry, Pattern cells) {
    int x = entry.get("input").get(0).asInt();
    int y = entry.get("input").get(1).asInt();
    Pattern input = cells.cropped(Box.of(x, y, 3, entry.has("conducts") ? 4 : 3));
    Pattern device = cells.minus(input);
    assertThat(after(device, entry.path("cycle").asInt(1))).isEqualTo(device);
    if (entry.has("conducts")) {
      assertThat(input).isEqualTo(herschel().translated(x, y));
    } else {
      assertThat(census(input)).isEqualTo(Map.of(GLIDER, 1));
    }
    if (entry.has("eats")) {
      assertThat(after(cells, entry.get("eats").asInt() - 1)).isNotEqualTo(device);
      assertThat(after(cells, entry.get("eats").asInt())).isEqualTo(device);
    } else if (entry.has("turns")) {
      checkReflector(entry, device, input);
    } else {
      Pattern output = herschel();
      for (Transform turn : turnsOf(entry.get("id").asText())) {
        output = output.turned(turn);
      }
      output =
          atOrigin(output)
              .translated(x + entry.get("to").get(0).asInt(), y + entry.get("to").get(1).asInt());
      Pattern done =
          after(cells, entry.get(entry.has("conducts") ? "conducts" : "converts").asInt());
      assertThat(done.cropped(output.bounds())).isEqualTo(output);
      Pattern recovered = after(done.minus(output), LONG_AFTER);
      assertThat(device.minus(recovered)).isEqualTo(Pattern.EMPTY);
      assertThat(census(recovered.minus(device)).keySet()).isSubsetOf(GLIDER);
    }
  }

  /** A conduit's name says how it turns the Herschel, and an x that it mirrors it first. */
  private static List<Transform> turnsOf(String id) {
    List<Transform> turns =
        new ArrayList<>(id.charAt(1) == 'x' ? List.of(Transform.TOP_BOTTOM) : List.of());
    turns.addAll(
        Collections.nCopies(Math.max(0, "frbl".indexOf(id.charAt(0))), Transform.CLOCKWISE));
    return turns;
  }

  /** A second glider follows the first as closely as the entry allows. */
  private void checkReflector(JsonNode entry, Pattern device, Pattern input) {
    int repeat = entry.get("repeat").asInt();
    Pattern output = after(device.overlaid(input), LONG_AFTER).minus(device);
    assertThat(census(output)).isEqualTo(Map.of(GLIDER, 1));
    assertThat(angle(input, output)).isEqualTo(entry.get("turns").asInt());
    int[] way = heading(input);
    Pattern second = after(input.translated(-repeat * way[0], -repeat * way[1]), 3 * repeat);
    assertThat(after(device.overlaid(input).overlaid(second), LONG_AFTER + repeat))
        .isEqualTo(after(device.overlaid(output), repeat).overlaid(output));
  }

  /** What it {@code makes} is the pattern of the library after which it is named, if any. */
  void checkCollision(JsonNode entry, Pattern cells, @Nullable Pattern makes) {
    List<Pattern> gliders = gliders(cells);
    assertThat(census(cells.minus(gliders.get(0)))).isEqualTo(Map.of(GLIDER, 1));
    assertThat(angle(gliders.get(0), gliders.get(1))).isEqualTo(entry.get("meets").asInt());
    Map<String, Integer> stated = new HashMap<>();
    entry
        .get("leaves")
        .properties()
        .forEach(each -> stated.put(each.getKey(), each.getValue().asInt()));
    assertThat(census(after(cells, LONG_AFTER))).isEqualTo(stated);
    if (makes != null) {
      Set<Pattern> ash = orientations(withoutEscapees(after(makes, LONG_AFTER)));
      assertThat(ash)
          .containsAnyOf(
              atOrigin(withoutEscapees(after(cells, LONG_AFTER))),
              atOrigin(withoutEscapees(after(cells, LONG_AFTER + 1))));
    }
  }

  /** The last generation before two gliders affect each other, in every orientation. */
  Set<Pattern> moment(Pattern cells) {
    List<Pattern> gliders = gliders(cells);
    int time = 0;
    while (time < LONG_AFTER
        && after(cells, time + 1)
            .equals(after(gliders.get(0), time + 1).overlaid(after(gliders.get(1), time + 1)))) {
      time++;
    }
    return orientations(after(cells, time));
  }

  /** One of two gliders that are apart lies in a corner of the box around both. */
  private List<Pattern> gliders(Pattern cells) {
    Pattern first = cells.cropped(Box.of(0, 0, 3, 3));
    if (first.population().intValue() != 5) {
      first = cells.cropped(Box.of(0, cells.bounds().height().intValue() - 3, 3, 3));
    }
    assertThat(census(first)).isEqualTo(Map.of(GLIDER, 1));
    return List.of(first, cells.minus(first));
  }

  private static Pattern withoutEscapees(Pattern cells) {
    return cells.cropped(Box.of(-60, -60, 120, 120));
  }

  private static Set<Pattern> orientations(Pattern cells) {
    Set<Pattern> all = new HashSet<>();
    for (int turns = 0; turns < 4; turns++) {
      cells = cells.turned(Transform.CLOCKWISE);
      all.add(atOrigin(cells));
      all.add(atOrigin(cells.turned(Transform.LEFT_RIGHT)));
    }
    return all;
  }

  private int angle(Pattern glider, Pattern other) {
    int[] one = heading(glider);
    int[] two = heading(other);
    return 90 - 45 * (one[0] * two[0] + one[1] * two[1]);
  }

  private int[] heading(Pattern glider) {
    Box from = glider.bounds();
    Box to = after(glider, 4).bounds();
    return new int[] {to.x().subtract(from.x()).intValue(), to.y().subtract(from.y()).intValue()};
  }

  private Map<String, Integer> census(Pattern cells) {
    Map<String, Integer> counts = new HashMap<>();
    analyser
        .census(board(cells))
        .tallies()
        .forEach(tally -> counts.put(tally.example().apgcode(), tally.count()));
    return counts;
  }

  private static Pattern herschel() {
    return atOrigin(PatternReader.read("o$obo$3o$2bo!").board().cells());
  }

  private static Pattern atOrigin(Pattern cells) {
    return cells.translated(cells.bounds().x().negate(), cells.bounds().y().negate());
  }

  private Pattern after(Pattern cells, int generations) {
    Universe universe = universes.open(board(cells));
    universe.advance(BigInteger.valueOf(generations));
    return universe.snapshot().cells();
  }

  private static Board board(Pattern cells) {
    return Board.of(LifeRule.LIFE, Topology.INFINITE, cells);
  }
}
