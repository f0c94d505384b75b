package dev.lifeboard.engine.script;

import java.util.List;
import java.util.Map;

/**
 * How a script wants the board to look.
 *
 * @param theme one of LifeViewer's in small letters, or empty
 * @param colours as CSS spells them, for "BACKGROUND", "ALIVE" and the like, or a state's number
 * @param major the cells between the grid's heavier lines, or 0 for none
 */
public record Look(String theme, Map<String, String> colours, boolean grid, int major) {
  /** In the order of their numbers. */
  static final List<String> THEMES =
      List.of(
          "mono",
          "blues",
          "fire",
          "poison",
          "yellow",
          "gray",
          "inverse",
          "day",
          "occupied",
          "red",
          "lifehistory",
          "generations",
          "golly",
          "mcell",
          "catagolue",
          "caterer",
          "life32",
          "margolus",
          "pca",
          "book",
          "custom");

  /** Whether the theme has dark cells on a light board. */
  public boolean isLight() {
    return List.of("inverse", "day", "catagolue", "life32", "book").contains(theme);
  }

  /** Whether the theme shows neither age nor trails. */
  public boolean isPlain() {
    return List.of("mono", "inverse", "golly", "mcell", "caterer", "life32").contains(theme);
  }
}
