package dev.lifeboard.engine.figure;

import static dev.lifeboard.engine.figure.Pictures.BLACK;
import static dev.lifeboard.engine.figure.Pictures.GLIDER;
import static dev.lifeboard.engine.figure.Pictures.GUN;
import static dev.lifeboard.engine.figure.Pictures.NO_PEN;
import static dev.lifeboard.engine.figure.Pictures.PIXEL_CELLS;
import static dev.lifeboard.engine.figure.Pictures.WHITE;
import static dev.lifeboard.engine.figure.Pictures.assertRefused;
import static dev.lifeboard.engine.figure.Pictures.file;
import static dev.lifeboard.engine.figure.Pictures.print;
import static dev.lifeboard.engine.figure.Pictures.rows;
import static dev.lifeboard.engine.figure.Pictures.universes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.SeededRandom;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.awt.geom.Path2D;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.assertj.core.data.Percentage;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class FigureTest {
  private static final FigureStyle BARE = print(FigureFormat.PNG, PIXEL_CELLS, false, false);
  private static final FigureStyle SVG = print(FigureFormat.SVG, FigureSize.AUTOMATIC, true, true);
  private static final String POST =
      GLIDER + "\n#C [[ LABEL 1 -5 16 \"<a> & #G\" LABEL 1 1 1 \"from afar\" ARROW 1 -4 1 -1 16 ]]";

  private static Figure figure(
      PatternFile file, String generations, @Nullable Box area, FigureStyle style) {
    return Figure.of(
        file,
        Generations.reach(file.board(), Generations.parse(generations), universes()),
        area,
        style);
  }

  @Test
  void showsAPatternWithRoomAroundItAFieldWholeAndAnAreaExactly() {
    assertThat(rows(figure(file("Life", GLIDER), "", null, BARE)))
        .isEqualTo("...../..O../...O./.OOO./.....");
    assertThat(
            rows(
                figure(
                    PatternFile.of(
                        Board.of(
                            LifeRule.LIFE,
                            Topology.torus(4, 3),
                            file("Life", GLIDER).board().cells().translated(-2, -1))),
                    "",
                    null,
                    BARE)))
        .isEqualTo(".O../..O./OOO.");
    assertThat(rows(figure(file("Life", GLIDER), "4", Box.of(2, 1, 3, 2), BARE)))
        .isEqualTo("O../.O.");
    assertRefused(
        "figure.offField", () -> figure(file("Life:T8,8", "o!"), "", Box.of(9, 9, 2, 2), BARE));
  }

  /** An independent reader of the SVG must find each cell where the pixels have it. */
  @ParameterizedTest
  @ValueSource(strings = {"Life", "B2/S34H", "R1,C2,S3-4,B4-5,NL", "B2/S34H:T14,12", "345/2/4"})
  void svgAndPixelsAgreeOnEveryCellOfASoup(String rule) throws Exception {
    PatternFile file = file(rule, "o!");
    file = file.withBoard(file.board().withCells(Soup.of(10, 8, 3, 45)));
    Figure figure =
        figure(file, "1", null, print(FigureFormat.SVG, FigureSize.AUTOMATIC, false, false));
    Path2D black = new Path2D.Double();
    for (Element path : elements(figure, "path")) {
      if (path.getAttribute("fill").equals("#000000")) {
        trace(path.getAttribute("d"), black);
      }
    }
    int[] pixels = figure.pixels(NO_PEN);
    int inside = 0;
    for (int y = 2; y < figure.height(); y += 5) {
      for (int x = 2; x < figure.width(); x += 5) {
        boolean covered = black.contains(x + 0.5, y + 0.5);
        int pixel = pixels[y * figure.width() + x];
        inside += covered ? 1 : 0;
        if (covered ? pixel == WHITE : pixel == BLACK) {
          assertThat(black.intersects(x - 1, y - 1, 3, 3) && !covered)
              .as("at %d, %d", x, y)
              .isTrue();
        }
      }
    }
    Board shown = Generations.reach(file.board(), List.of(BigInteger.ONE), universes()).get(0);
    double cells = shown.cells().mapped(state -> state == 1 ? 1 : 0).roughPopulation();
    assertThat(inside * 25 / (32 * 32 * shown.rule().geometry().rowHeight))
        .isCloseTo(cells, Percentage.withPercentage(6));
  }

  @Test
  void aChosenSizeIsExactWhateverThePattern() {
    SeededRandom random = new SeededRandom(8);
    for (int trial = 0; trial < 120; trial++) {
      String cells = "o" + (1 << random.nextInt(24)) + "$" + (1 << random.nextInt(24)) + "bo!";
      PatternFile file =
          file(List.of("Life", "B2/S34H", "R1,C2,S3-4,B4-5,NL").get(trial % 3), cells);
      FigureSize size =
          new FigureSize(16 + random.nextInt(200), trial % 2 * (16 + random.nextInt(200)), 0);
      List<Board> boards =
          Collections.nCopies(1 + random.nextInt(2) * random.nextInt(12), file.board());
      Figure figure = Figure.of(file, boards, null, print(FigureFormat.PNG, size, true, false));
      assertThat(size.height() > 0 ? figure.width() : Math.max(figure.width(), figure.height()))
          .isEqualTo(size.width());
      assertThat(size.height()).isIn(0, figure.height());
      assertThat(figure.pixels((pixels, width, drawing) -> {}))
          .hasSize(figure.width() * figure.height());
    }
  }

  @Test
  void statesKeepTheirColoursInPrintButALiveCellUnderMarksIsBlack() {
    int[] history =
        figure(file("LifeHistory", "ABD!"), "", Box.of(0, 0, 3, 1), BARE).pixels(NO_PEN);
    assertThat(history).startsWith(BLACK).doesNotHaveDuplicates().doesNotContain(WHITE);
    assertThat(history[2] >> 16 & 0xFF).isGreaterThan(2 * (history[2] & 0xFF));
    assertThat(figure(file("WireWorld", "ABC!"), "", Box.of(0, 0, 4, 1), BARE).pixels(NO_PEN))
        .doesNotHaveDuplicates()
        .endsWith(WHITE);
  }

  @Test
  void aStripNamesItsGenerationsAndFollowsAShipThatHasGoneFar() throws Exception {
    Figure strip = figure(file("Life", GLIDER), "4e12 0-8:4", null, SVG);
    assertThat(elements(strip, "text"))
        .map(Element::getTextContent)
        .containsExactly("0", "4", "8", "4000000000000");
    String far = rows(figure(file("Life", GLIDER), "0,4e12", null, BARE));
    assertThat(far).containsPattern("\\.OOO\\.+OOO\\.");
  }

  @Test
  void aPostsLabelsAreTextAndTheFigureMakesRoomForThem() throws Exception {
    Figure labelled = figure(file("Life", POST), "4", null, SVG);
    assertThat(elements(labelled, "text")).map(Element::getTextContent).containsOnly("<a> & 4");
    assertThat(elements(labelled, "text"))
        .allSatisfy(
            text -> assertThat(Double.parseDouble(text.getAttribute("y"))).isBetween(20.0, 64.0));
    Figure plain =
        figure(
            file("Life", POST),
            "4",
            null,
            print(FigureFormat.SVG, FigureSize.AUTOMATIC, true, false));
    assertThat(plain.svg()).isEqualTo(figure(file("Life", GLIDER), "4", null, SVG).svg());
  }

  @Test
  void aSizeScalesAnSvgAndLosesNoCell() {
    String small =
        figure(file("Life", GUN), "", null, SVG.as(FigureFormat.SVG, new FigureSize(20, 0, 0)))
            .svg();
    String usual = figure(file("Life", GUN), "", null, SVG).svg();
    assertThat(small).contains(" width=\"20\"").endsWith(usual.substring(usual.indexOf("viewBox")));
  }

  @Test
  void hugePatternsAreShadedOrRefused() {
    PatternFile glider = file("Life", GLIDER);
    BigInteger far = BigInteger.ONE.shiftLeft(1020);
    PatternFile vast =
        glider.withBoard(
            glider
                .board()
                .withCells(
                    glider.board().cells().overlaid(glider.board().cells().translated(far, far))));
    Figure figure =
        figure(vast, "", null, print(FigureFormat.PNG, new FigureSize(300, 0, 0), true, true));
    assertThat(figure.isShrunken()).isTrue();
    assertThat(Arrays.stream(figure.pixels(NO_PEN)).filter(pixel -> pixel != WHITE).count())
        .isBetween(2L, 8L);
    assertRefused("figure.tooLarge", () -> figure(vast, "", null, BARE));
    PatternFile soup = glider.withBoard(glider.board().withCells(Soup.of(2100, 2100, 1, 50)));
    assertRefused("figure.tooManyShapes", () -> figure(soup, "", null, SVG).svg());
  }

  @Test
  void readsGenerationsAndSizesAsPeopleTypeThem() {
    assertThat(Generations.parse(" 30, 0 - 2;2 1e3 10..14:2,"))
        .map(BigInteger::intValue)
        .containsExactly(0, 1, 2, 10, 12, 14, 30, 1000);
    for (String bad : List.of("1,000", "-1", "4-0", "0-4:0", "a", "0-")) {
      assertRefused("figure.badGenerations", () -> Generations.parse(bad));
    }
    assertThat(Generations.parse("1-100")).hasSize(100);
    assertRefused("figure.tooManyPanels", () -> Generations.parse("0-1e30"));
    Board later = file("Life", GLIDER).board().withGeneration(BigInteger.TEN);
    assertRefused(
        "figure.past", () -> Generations.reach(later, Generations.parse("9,10"), universes()));
    assertThat(FigureSize.parse("1,200 × 630", FigureFormat.PNG))
        .isEqualTo(new FigureSize(1200, 630, 0));
    for (String bad : List.of("15", "8193", "100x", "big")) {
      assertRefused("figure.badSize", () -> FigureSize.parse(bad, FigureFormat.PNG));
    }
  }

  private static List<Element> elements(Figure figure, String tag) throws Exception {
    Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(figure.svg())));
    NodeList found = svg.getElementsByTagName(tag);
    return IntStream.range(0, found.getLength()).mapToObj(at -> (Element) found.item(at)).toList();
  }

  private static void trace(String commands, Path2D path) {
    for (String command : commands.split("(?=[MLHVz])", -1)) {
      String[] numbers = command.substring(1).split(" ", -1);
      switch (command.charAt(0)) {
        case 'M' -> path.moveTo(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]));
        case 'L' -> path.lineTo(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]));
        case 'H' -> path.lineTo(Double.parseDouble(numbers[0]), path.getCurrentPoint().getY());
        case 'V' -> path.lineTo(path.getCurrentPoint().getX(), Double.parseDouble(numbers[0]));
        default -> path.closePath();
      }
    }
  }
}
