package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.text.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cells that a table's lines list, and the symmetry under which each line stands for others.
 */
record TableShape(Neighbourhood neighbourhood, int turns, boolean mirrored, boolean permuted) {

  /**
   * Its places count from NW as 0 to SE as 8: the cell itself, and then its neighbours in a ring.
   */
  enum Neighbourhood {
    VON_NEUMANN("vonNeumann", "41573", "none rotate4 rotate4reflect reflect_horizontal permute"),
    MOORE(
        "Moore",
        "412587630",
        "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"),
    HEXAGONAL("hexagonal", "4158730", "none rotate2 rotate3 rotate6 rotate6reflect permute"),
    ONE_DIMENSIONAL("oneDimensional", "435", "none reflect permute");

    final String word;
    private final String places;
    private final String symmetries;

    Neighbourhood(String word, String places, String symmetries) {
      this.word = word;
      this.places = places;
      this.symmetries = symmetries;
    }

    List<String> symmetries() {
      return Split.words(symmetries, "");
    }
  }

  /** For one of the neighbourhood's symmetries. */
  static TableShape of(Neighbourhood neighbourhood, String symmetry) {
    // To reflect a row's two neighbours is to turn their ring half way round.
    int turns =
        symmetry.startsWith("rotate")
            ? symmetry.charAt(6) - '0'
            : symmetry.equals("reflect") ? 2 : 1;
    boolean mirrored = symmetry.contains("reflect") && !symmetry.equals("reflect");
    return new TableShape(neighbourhood, turns, mirrored, symmetry.equals("permute"));
  }

  static int[] places(String digits) {
    int[] places = new int[digits.length()];
    Arrays.setAll(places, index -> digits.charAt(index) - '0');
    return places;
  }

  int[] places() {
    return places(neighbourhood.places);
  }

  /**
   * Each way to rearrange a line's inputs, short of permuting them, as where each is taken from.
   */
  List<int[]> arrangements() {
    int ring = neighbourhood.places.length() - 1;
    List<int[]> all = new ArrayList<>();
    for (int way = 0; way < (mirrored ? 2 * turns : turns); way++) {
      int[] from = new int[ring + 1];
      for (int index = 0; index < ring; index++) {
        from[index + 1] = 1 + ((way < turns ? index : ring - index) + way * ring / turns) % ring;
      }
      all.add(from);
    }
    return all;
  }

  /** As {@link Rule#isSymmetric}, as far as the declared symmetry tells. */
  boolean isSymmetric(boolean mirrorX, boolean mirrorY, boolean transpose) {
    int[] from = places();
    for (int index = 0; index < from.length; index++) {
      int x = mirrorX ? 2 - from[index] % 3 : from[index] % 3;
      int y = mirrorY ? 2 - from[index] / 3 : from[index] / 3;
      from[index] = neighbourhood.places.indexOf('0' + (transpose ? 3 * x + y : 3 * y + x));
      if (from[index] < 0) {
        return false;
      }
    }
    boolean declared = permuted;
    for (int[] arrangement : arrangements()) {
      declared |= Arrays.equals(arrangement, from);
    }
    return declared;
  }
}
