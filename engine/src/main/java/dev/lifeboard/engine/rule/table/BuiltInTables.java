package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.Split;
import org.jspecify.annotations.Nullable;

/**
 * The tables that need no file. Their states are numbered as in Golly, so that patterns can go both
 * ways.
 */
public final class BuiltInTables {
  private static final String WIREWORLD =
      """
      @TABLE
      n_states:4
      neighborhood:Moore
      symmetries:permute
      var any1={0,1,2,3}
      var any2={0,1,2,3}
      var any3={0,1,2,3}
      var any4={0,1,2,3}
      var any5={0,1,2,3}
      var any6={0,1,2,3}
      var any7={0,1,2,3}
      var any8={0,1,2,3}
      var idle1={0,2,3}
      var idle2={0,2,3}
      var idle3={0,2,3}
      var idle4={0,2,3}
      var idle5={0,2,3}
      var idle6={0,2,3}
      var idle7={0,2,3}
      1,any1,any2,any3,any4,any5,any6,any7,any8,2
      2,any1,any2,any3,any4,any5,any6,any7,any8,3
      3,1,idle1,idle2,idle3,idle4,idle5,idle6,idle7,1
      3,1,1,idle1,idle2,idle3,idle4,idle5,idle6,1
      @COLORS
      1 0 128 255
      2 255 255 255
      3 255 128 0
      """;

  /**
   * The transitions that change a cell, from C. G. Langton, "Self-reproduction in cellular
   * automata", Physica D 10 (1984), 135-144. Each is a cell, its four neighbours clockwise, and its
   * next state.
   */
  private static final String LOOP_TRANSITIONS =
      """
      000012 000063 000071 000112 000122 000132 000212 000262 000272 000525 000622 000722
      001022 002125 002322 005222 012321 012421 012525 012621 012721 012751 014221 014321
      014421 014721 016251 017221 017255 017521 017621 017721 025271 100077 100244 100277
      101244 101277 102026 102244 102263 102277 102327 102424 102626 102644 102677 102710
      102727 105427 111244 111277 111522 112244 112277 112424 112727 122244 122277 122434
      122547 123244 123277 124255 124267 125275 200071 200250 200326 200423 200517 200575
      202073 202321 202520 203216 203226 205521 205725 211261 300022 300041 300076 300421
      300622 301021 301220 302511 401120 401220 401250 402120 402221 402326 402520 403221
      500022 500232 500272 500520 502022 502122 502152 502220 502244 502722 512122 512220
      512422 512722 600011 600021 602120 612125 612131 612225 701120 701220 701250 702120
      702221 702251 702321 702525 702720
      """;

  private static final String LOOP_COLOURS =
      """
      @COLORS
      1 0 0 255
      2 255 0 0
      3 0 255 0
      4 255 255 0
      5 255 0 255
      6 255 255 255
      7 0 255 255
      """;

  private BuiltInTables() {}

  /** Null if there is none of this name, whatever its letter case and punctuation. */
  public static @Nullable TableRule named(String name) {
    String plain = String.join("", Split.words(Ascii.lowerCase(name), "-_'’"));
    return switch (plain) {
      case "wireworld" -> translated("WireWorld", WIREWORLD, "table.wireworld.");
      case "langtonsloops", "langtonsloop" ->
          translated(
              "Langtons-Loops",
              "@TABLE\nn_states:8\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
                  + LOOP_TRANSITIONS.replace(' ', '\n')
                  + LOOP_COLOURS,
              "table.loops.");
      case "langtonsant" -> Turmite.langtonsAnt();
      default -> Turmite.turning(plain.startsWith("langtonsant") ? plain.substring(11) : plain);
    };
  }

  private static TableRule translated(String name, String text, String key) {
    return new TableRule(new RuleFile(name, text), false, state -> Message.of(key + state));
  }
}
