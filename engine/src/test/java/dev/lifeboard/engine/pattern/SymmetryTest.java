package dev.lifeboard.engine.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.rule.Topology;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SymmetryTest {
  /** For each of the eight orientations, whether it gives the same shape. */
  private static int likeOrientations(Pattern cells) {
    int alike = 0;
    Pattern turned = cells;
    for (int step = 0; step < 8; step++) {
      turned = turned.turned(step % 4 == 0 ? Transform.LEFT_RIGHT : Transform.CLOCKWISE);
      Pattern moved =
          turned.translated(
              cells.bounds().x().subtract(turned.bounds().x()),
              cells.bounds().y().subtract(turned.bounds().y()));
      alike += moved.equals(cells) ? 1 : 0;
    }
    return alike;
  }

  @ParameterizedTest
  @EnumSource(Symmetry.class)
  void aSoupHasJustItsSymmetryAndLiesOnTheField(Symmetry symmetry) {
    for (int width : new int[] {40, 41, 77}) {
      Pattern soup = symmetry.soup(width, 40, width, 50);
      assertThat(likeOrientations(soup)).isEqualTo(symmetry.id().charAt(1) - '0');
      assertThat(soup.croppedTo(Topology.torus(width, 40))).isEqualTo(soup);
      assertThat(soup.bounds().height().intValue()).isBetween(39, 40);
    }
  }

  @ParameterizedTest
  @EnumSource(Symmetry.class)
  void noLineOfASoupIsDenserThanTheRest(Symmetry symmetry) {
    Pattern full = symmetry.soup(21, 21, 1, 100);
    assertThat(full).isEqualTo(Pattern.filled(full.bounds()));
    Pattern soup = symmetry.soup(800, 800, 1, 30);
    int row = 0;
    int column = 0;
    int diagonal = 0;
    for (int at = 0; at < 400; at++) {
      row += soup.stateAt(at, 0);
      column += soup.stateAt(0, at);
      diagonal += soup.stateAt(at, at);
    }
    assertThat(List.of(row, column, diagonal)).allMatch(alive -> alive > 90 && alive < 150);
  }

  @Test
  void noSymmetryGivesThePlainSoup() {
    assertThat(Symmetry.C1.soup(33, 20, 5, 30)).isEqualTo(Soup.of(33, 20, 5, 30));
  }
}
