package dev.lifeboard.server.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.Life;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.NextGeneration;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.TrialRunner;
import dev.lifeboard.engine.figure.Figure;
import dev.lifeboard.engine.figure.FigureFormat;
import dev.lifeboard.engine.figure.FigureSize;
import dev.lifeboard.engine.figure.FigureStyle;
import dev.lifeboard.engine.figure.Film;
import dev.lifeboard.engine.figure.Pace;
import dev.lifeboard.engine.figure.Palette;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.search.SoupSearch;
import dev.lifeboard.engine.search.Soups;
import dev.lifeboard.engine.universe.Universe;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.SampleFiles;
import dev.lifeboard.server.picture.GraphicsPen;
import dev.lifeboard.server.picture.Picture;
import dev.lifeboard.server.text.Messages;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Crosses each family of rules with each format, picture and tool. A pair works or says why not.
 */
@ParameterizedClass
@CsvSource(
    delimiter = '|',
    textBlock =
        """
        B36/S23                   |
        B2-a/S12:K24*,20          |
        B017/S01                  | lesson.bad.background
        B017/S01:T24,20           |
        345/2/4                   |
        B2o/S2m34H                | lesson.bad.rule
        R1,C2,S3-5,B4,NL          | lesson.bad.rule census.unsuited census.unsuited
        R1,C2,S3-5,B4,NL:T26,22   | lesson.bad.rule census.unsuited census.unsuited
        LifeHistory               |
        LifeSuper:P24,20          |
        LifeInvestigator          | marks.act marks.act
        WireWorld                 |
        Fade                      | lesson.bad.rule experiment.bad.rule
        R2,C3,S5-9,B6-8           |
        B3/S23:T0,20              |
        """)
class EveryFamilyTest {
  private static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());

  private final Board board;
  private final PatternFile file;
  private final @Nullable String refused;

  /** The board is at an odd generation and an odd place, which B0 and triangles both care about. */
  EveryFamilyTest(String rule, @Nullable String refused) {
    this.refused = refused;
    String cells = "#CXRLE Pos=-2,-1\nx = 6, y = 5, rule = %s\nb2o2bo$2ob2o$b4o$obo2bo$b2obo!\n";
    Board plain =
        PatternReader.read(
                cells.formatted(rule) + (rule.equals("Fade") ? SampleFiles.FADE_RULE : ""))
            .board();
    Pattern highest = Pattern.filled(Box.of(5, 1, 2, 1));
    board = after(plain.withCells(plain.cells().painted(highest, plain.rule().states() - 1)), 1);
    file = PatternFile.of(board);
  }

  @Test
  void aFormatThatDoesNotWarnOpensAsABoardThatRunsTheSame() {
    for (Format format : Format.written()) {
      String text = format.write(file);
      if (format == Format.CSV || format == Format.NPY) {
        ReadOptions options = ReadOptions.DEFAULT.withTableRule(board.rule());
        assertThat(Life.cells(PatternReader.read(text, options).board()))
            .isEqualTo(Life.cells(board));
        assertThat(format.losses(file)).isNotEmpty();
      } else if (format == Format.RLE || format.changes(board).isEmpty()) {
        Board read = PatternReader.read(text).board();
        assertThat(read.rule()).as(format.id()).isEqualTo(board.rule());
        assertThat(Life.cells(after(read, 3)))
            .as(format.id())
            .isEqualTo(Life.cells(after(board, 3)));
      }
    }
  }

  @Test
  void aLinkKeepsTheBoardAndHasAPreview() throws IOException {
    Map<String, String> fields = Map.of("kind", "life", "pattern", Format.RLE.write(file));
    BoardDocument document =
        BoardDocument.parse(Api.JSON.writeValueAsString(fields).getBytes(UTF_8));
    document.validate(64);
    Picture preview = new Picture(240, 126);
    document.draw(preview, 64);

    assertThat(
            PatternReader.read(LifeKind.asFile(document, Format.MACROCELL, 64).orElseThrow())
                .board())
        .isEqualTo(board);
    assertShowsCells(preview.png());
  }

  @Test
  void itMakesAStripOfGenerationsAndAFilm() throws IOException {
    List<Board> strip = List.of(board, after(board, 1));
    assertThat(Figure.of(file, strip, null, style(FigureFormat.SVG)).svg()).contains("<path");
    Pace pace = Pace.parse("2", "", "", true);
    assertShowsCells(
        new Film(file, null, style(FigureFormat.GIF), pace, UNIVERSES)
            .gif(GraphicsPen::drawOver, done -> {}));
  }

  @Test
  void whyForetellsEachCell() {
    Pattern next = after(board, 1).cells();
    NextGeneration why = NextGeneration.of(board, Box.of(-4, -4, 12, 10));
    for (int row = 0; row < 10; row++) {
      for (int column = 0; column < 12; column++) {
        assertThat(why.fate(column, row).nextState()).isEqualTo(next.stateAt(column - 4, row - 4));
      }
    }
  }

  @Test
  void aLessonAndEachAnalysisTakeItOrSayWhyNot() {
    Analyser analyser = new Analyser(UNIVERSES);
    Map<String, String> typed =
        Map.of("values", "30", "size", "24", "generations", "20", "rule", board.rule().toString());
    Experiment experiment =
        Experiment.parse(name -> typed.getOrDefault(name, Experiment.usual(name)));
    List<String> refusals =
        refusals(
            () -> {
              Step.requireSuited(board);
              assertThat(Rle.read(Rle.write(board), 2).cells()).isEqualTo(board.cells());
            },
            () -> analyser.identify(board, RunLimit.upTo(40), done -> {}),
            () -> analyser.census(board),
            () -> new SoupSearch(UNIVERSES, new Soups(board.rule().source(), Symmetry.C1, 1)),
            () -> new TrialRunner(experiment, UNIVERSES, RuleParser::parse).run(0));
    assertThat(String.join(" ", refusals)).isEqualTo(refused == null ? "" : refused);
  }

  /** The keys of those that are refused, each of which must have its words. */
  private static List<String> refusals(Runnable... tools) {
    List<String> keys = new ArrayList<>();
    for (Runnable tool : tools) {
      try {
        tool.run();
      } catch (InputException refusal) {
        assertThat(Messages.english().format(refusal.problem())).endsWith(".").doesNotContain("{");
        keys.add(refusal.problem().key());
      }
    }
    return keys;
  }

  private static Board after(Board board, int generations) {
    Universe universe = UNIVERSES.open(board);
    universe.advance(BigInteger.valueOf(generations));
    return universe.snapshot();
  }

  private static FigureStyle style(FigureFormat format) {
    return new FigureStyle(
        format, new FigureSize(0, 0, 4), Palette.DARK, /* grid= */ false, /* labels= */ false, 0);
  }

  /** Every field, grid and border is dark. */
  private static void assertShowsCells(byte[] picture) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture));
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(Arrays.stream(pixels).filter(rgb -> (rgb & 0x808080) != 0).count()).isPositive();
  }
}
