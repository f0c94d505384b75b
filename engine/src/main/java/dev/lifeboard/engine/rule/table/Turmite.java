package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.text.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes the table of an ant that turns as the colour of its square says, moves that square on to
 * the next colour, and steps forward. Ants that would step onto one square all vanish.
 *
 * <p>The first states are the colours. Then come four for an ant on each colour, by the way that it
 * last moved: north, east, south or west.
 */
final class Turmite {
  /** No turn, right, U-turn and left, in the order of how many quarter turns they make. */
  private static final String TURNS = "nrul";

  private static final int MAX_COLOURS = Rule.MAX_STATES / 5;
  private static final String[] SHADES = {
    "90 160 255",
    "70 200 130",
    "250 200 70",
    "180 120 240",
    "60 200 215",
    "245 140 70",
    "240 130 190"
  };

  private final String turns;
  private final int colours;
  private final StringBuilder text = new StringBuilder("@TABLE\n");

  private Turmite(String turns) {
    this.turns = turns;
    this.colours = turns.length();
  }

  static TableRule langtonsAnt() {
    return new Turmite("rl").rule("Langtons-Ant", false);
  }

  /** Null unless the text is two or more turns. Golly has no file for most, so theirs travels. */
  static @Nullable TableRule turning(String turns) {
    if (turns.length() < 2 || !Split.words(turns, TURNS).isEmpty()) {
      return null;
    }
    if (turns.length() > MAX_COLOURS) {
      throw new InputException("table.ant.long", MAX_COLOURS);
    }
    String capitals = turns.replace('n', 'N').replace('r', 'R').replace('u', 'U').replace('l', 'L');
    return new Turmite(turns).rule("LangtonsAnt_" + capitals, true);
  }

  private TableRule rule(String name, boolean travels) {
    text.append("n_states:" + 5 * colours + "\nneighborhood:vonNeumann\nsymmetries:none\n");
    for (int side = 0; side < 4; side++) {
      int inwards = side ^ 2;
      variable("enters" + side, state -> heading(state) == inwards);
      variable("passes" + side, state -> heading(state) != inwards);
      variable("any" + side, state -> true);
    }
    for (int colour = 0; colour < colours; colour++) {
      int next = colour;
      variable("leaves" + colour, state -> colourLeftBy(state) == next);
      for (int entered = 0; entered < 4; entered++) {
        text.append("leaves" + colour);
        for (int side = 0; side < 4; side++) {
          text.append((side == entered ? ",enters" : ",passes") + side);
        }
        text.append("," + (colours + 4 * colour + (entered ^ 2)) + "\n");
      }
      text.append("leaves" + colour + ",any0,any1,any2,any3," + colour + "\n");
    }
    text.append("@COLORS\n255 60 60 255 60 60\n");
    for (int colour = 1; colour < colours; colour++) {
      text.append(colour + " " + SHADES[(colour - 1) % SHADES.length] + "\n");
    }
    return new TableRule(new RuleFile(name, text.toString()), travels, this::nameOf);
  }

  /** The way that an ant in this state is about to go, or -1 if there is no ant. */
  private int heading(int state) {
    int ant = state - colours;
    return ant < 0 ? -1 : (ant + TURNS.indexOf(turns.charAt(ant / 4))) % 4;
  }

  private int colourLeftBy(int state) {
    return state < colours ? state : ((state - colours) / 4 + 1) % colours;
  }

  private void variable(String name, IntPredicate members) {
    List<String> states = new ArrayList<>();
    for (int state = 0; state < 5 * colours; state++) {
      if (members.test(state)) {
        states.add(Integer.toString(state));
      }
    }
    text.append("var " + name + "={" + String.join(",", states) + "}\n");
  }

  private Message nameOf(int state) {
    int ant = state - colours;
    return ant < 0
        ? Message.of("table.ant.colour", state)
        : Message.of("table.ant." + ant % 4, ant / 4);
  }
}
