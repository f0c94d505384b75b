package dev.lifeboard.engine.figure;

import static dev.lifeboard.engine.figure.Pictures.GLIDER;
import static dev.lifeboard.engine.figure.Pictures.GUN;
import static dev.lifeboard.engine.figure.Pictures.NO_PEN;
import static dev.lifeboard.engine.figure.Pictures.PIXEL_CELLS;
import static dev.lifeboard.engine.figure.Pictures.assertRefused;
import static dev.lifeboard.engine.figure.Pictures.file;
import static dev.lifeboard.engine.figure.Pictures.print;
import static dev.lifeboard.engine.figure.Pictures.rows;
import static dev.lifeboard.engine.figure.Pictures.universes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Box;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilmTest {
  private static final String PULSAR =
      "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
  private static final FigureStyle DARK =
      new FigureStyle(FigureFormat.GIF, PIXEL_CELLS, Palette.DARK, false, false, 0);

  private static Film film(
      PatternFile file, @Nullable Box area, String frames, String step, FigureStyle style) {
    return new Film(
        file, area, style, Pace.parse(frames, step, "", /* trails= */ true), universes());
  }

  private static List<int[]> frames(Film film, int count) {
    return Stream.generate(() -> film.nextFrame().pixels(NO_PEN)).limit(count).toList();
  }

  /** The periods are LifeWiki's. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Life | 2o$2o! | 1",
        "Life | " + PULSAR + " | 3",
        "Life:T20,20 | 10o! | 15",
        "Life | " + GLIDER + " | 4",
        "Life:T9,9 | " + GLIDER + " | 4",
        "Life:T0,12 | bo2bo$o$o3bo$4o! | 4",
        "Life | " + GUN + " | 30",
        "Life:P90,60 | " + GUN + " | 60",
        "Life:T90,60 | " + GUN + " | 30",
        "LifeHistory | " + GUN + " | 30",
        "/2/3 | 2A$2B! | 1",
        "Life | b2o$2o$bo! | 0"
      })
  void isOnePeriodOfWhatRepeatsAndEveryLapIsTheSame(String rule, String cells, int period) {
    Film film =
        film(file(rule, cells), null, "", "", DARK.as(FigureFormat.GIF, new FigureSize(0, 0, 5)));
    assertThat(film.period()).isEqualTo(period);
    assertThat(film.frames()).isEqualTo(period == 0 ? 60 : period);
    if (period > 0) {
      List<int[]> laps = frames(film, 2 * period);
      assertThat(laps.subList(0, period))
          .containsExactlyElementsOf(laps.subList(period, 2 * period));
    }
  }

  @Test
  void aGunsLoopIsAPieceOfALongRunTrailsIncluded() {
    Box area = Box.of(-1, -1, 40, 25);
    List<int[]> run = frames(film(file("Life", GUN), area, "241", "", DARK), 241);
    assertThat(frames(film(file("Life", GUN), area, "", "", DARK), 31))
        .containsExactlyElementsOf(run.subList(210, 241));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Life:T90,60 | " + GUN + " | '' | true",
        "Life:T90,60 | " + GUN + " | 30 | false",
        "Life:P90,60 | " + GUN + " | '' | false",
        "Life | " + GUN + " | '' | false",
        "Life:T9,9 | " + GLIDER + " | '' | false"
      })
  void saysWhenItLeavesOutEdgesThatWouldChangeTheRun(
      String rule, String cells, String frames, boolean ignored) {
    assertThat(film(file(rule, cells), null, frames, "", DARK).ignoresEdges()).isEqualTo(ignored);
  }

  @Test
  void aGunBetweenWallsIsFilmedAsItRunsThere() {
    PatternFile gun = file("Life:P90,60", GUN);
    List<int[]> run = frames(film(gun, null, "420", "", DARK), 420);
    assertThat(frames(film(gun, null, "", "", DARK), 60))
        .containsExactlyElementsOf(run.subList(360, 420));
  }

  @Test
  void aShipIsFollowedAndStartsWithTheTrailThatALongFlightLeaves() {
    Film loop = film(file("Life", GLIDER), null, "", "", DARK);
    Box after48 = Box.of(10, 11, loop.width(), loop.height());
    assertThat(frames(loop, 1).get(0))
        .isEqualTo(frames(film(file("Life", GLIDER), after48, "49", "", DARK), 49).get(48));
  }

  @Test
  void aChosenLengthThatComesFullCircleHasItsTrailsFromTheStart() {
    List<int[]> laps = frames(film(file("Life:T6,6", GLIDER), null, "24", "", DARK), 49);
    assertThat(laps.get(0)).isEqualTo(laps.get(48));
  }

  @Test
  void aPlainRunHasRoomForAllThatItReaches() {
    Film film =
        film(
            file("Life", GLIDER),
            null,
            "2",
            "4",
            print(FigureFormat.GIF, PIXEL_CELLS, false, false));
    assertThat(rows(film.nextFrame())).isEqualTo("....../..O.../...O../.OOO../....../......");
    assertThat(rows(film.nextFrame())).isEqualTo("....../....../...O../....O./..OOO./......");
  }

  @Test
  void aStepMakesTheLoopAsLongAsItMustBe() {
    assertThat(film(file("Life", GUN), null, "", "4", DARK).frames()).isEqualTo(15);
  }

  @Test
  void anAreaLoopsThoughTheRestOfTheBoardDoesNot() {
    assertThat(film(file("Life", "3o300$b2o$2o$bo!"), Box.of(-2, -2, 7, 5), "", "", DARK).period())
        .isEqualTo(2);
  }

  @Test
  void aCollisionBesideAnOscillatorIsNotLeftOut() {
    // The glider and the block destroy each other.
    PatternFile file = file("Life", PULSAR.replace("!", "20$bo$2bo$3o3$3b2o$3b2o!"));
    assertThat(film(file, null, "", "", DARK).period()).isZero();
  }

  @Test
  void refusesBadNumbersAndAFlashingPace() {
    assertRefused("figure.badFrames", () -> Pace.parse("1001", "", "", true));
    assertRefused("figure.badStep", () -> Pace.parse("", "0", "", true));
    assertRefused("figure.badRate", () -> Pace.parse("", "", "51", true));
    PatternFile flashing = file("B013/S2", "o!");
    assertThat(film(flashing, null, "4", "", DARK).rate()).isEqualTo(2);
    assertRefused(
        "figure.flashes",
        () -> new Film(flashing, null, DARK, Pace.parse("4", "", "3", true), universes()));
  }
}
