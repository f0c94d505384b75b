package dev.lifeboard.engine.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.ScriptFrame;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class ScriptedFilesTest {
  private static final String SCRIPT = "[[ X 1/2 LABEL 1 0 8 \"Nose\" ]]";
  private static final PatternFile GLIDER =
      PatternReader.read("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n" + SCRIPT);

  /** The glider with one more cell, ten columns to the left of its box. */
  private static final PatternFile WIDENED =
      GLIDER.withBoard(
          GLIDER
              .board()
              .withCells(
                  GLIDER.board().cells().overlaid(new PatternBuilder().set(-10, 0, 1).build())));

  @Test
  void aScriptAfterTheCellsIsKeptAndWrittenAsItWas() {
    assertThat(Format.RLE.write(GLIDER)).startsWith("#C " + SCRIPT + "\n");
  }

  @Test
  void theCameraAndLabelsStayOnTheirCellsWhenThePatternsBoxChanges() {
    for (Format format : List.of(Format.RLE, Format.MACROCELL, Format.PLAINTEXT)) {
      PatternFile read = PatternReader.read(format.write(WIDENED));
      Script script = Script.of(read.comments());
      int left = Objects.requireNonNull(read.board().cells().bounds()).x().intValue();
      int middle = ScriptFrame.middleX(Objects.requireNonNull(read.scriptFrame())).intValue();
      assertThat(script.marks().get(0).points().get(0) - left).as("%s", format).isEqualTo(11);
      assertThat(middle + script.waypoints().get(0).shot().x() - left)
          .as("%s", format)
          .isEqualTo(11.5);
    }
  }

  @Test
  void aForumPostMeasuresFromItsOwnCorner() {
    assertThat(ForumPost.write(WIDENED))
        .isEqualTo(
            """
            [code]
            #C [[ X 5.5 LABEL 11 0 8 "Nose" ]]
            x = 13, y = 3, rule = B3/S23
            o10bo$12bo$10b3o!
            [/code]
            """);
  }

  @Test
  void aFaultyScriptWarnsAndTheCellsOpen() {
    PatternFile file = PatternReader.read("#C [[ ZOOM ]]\nx = 3, y = 1\n3o!");
    assertThat(file.board().cells().population()).isEqualTo(3);
    assertThat(file.warnings()).containsExactly(Message.of("format.script.faulty", "ZOOM", 1));
  }
}
