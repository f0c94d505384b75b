package dev.lifeboard.engine.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.ScriptFrame;
import java.math.BigInteger;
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

  /** The post of a glider with this script, once it has flown for 20 generations. */
  private static String postedLater(String script) {
    PatternFile file = PatternReader.read("#C [[ " + script + " ]]\nx = 3, y = 3\nbo$2bo$3o!");
    Board flown = file.board().withCells(file.board().cells().translated(5, 5));
    return ForumPost.write(file.withBoard(flown.withGeneration(BigInteger.valueOf(20))));
  }

  @Test
  void aPostThatIsCopiedMidRunGoesOnFromThere() {
    assertThat(
            postedLater(
                "X 0 ZOOM 8 GPS 5 STOP 12 LOOP 60 PAUSE 2 \"Go\" T 10 X 10 GPS 9 T 30 LINEAR X X 30"
                    + " LABELT 0 19 0 LABEL 0 0 8 \"Over\" LABELT 15 50 2 LABEL 6 6 8 \"Now\""))
        .contains(
            """
            #C [[ X 15 ZOOM 8 ]]
            #C [[ LOOP 40 GPS 9 T 10 LINEAR X X 25 LABELT 0 0 0 LABELT 0 30 2 LABEL 1 1 8 "Now" ]]
            x = 3""");
    assertThat(postedLater("X 1 Y 0 TRACK 1/4 1/4 STOP 40 LABEL 1 -2 16 \"Glider\""))
        .contains(
            """
            #C [[ X 1 Y 0 ]]
            #C [[ TRACK 1/4 1/4 STOP 20 LABEL 1 -2 16 "Glider" ]]
            """);
  }

  @Test
  void aPostKeepsItsTrianglesAndItsBackgroundTheRightWayUp() {
    String triangle = "#CXRLE Pos=4,7\nx = 1, y = 1, rule = R1,C2,S3,B2,NL\no!";
    assertThat(ForumPost.write(PatternReader.read(triangle))).contains("Pos=1,0");
    String blinking = "#CXRLE Pos=0,0 Gen=7\nx = 1, y = 1, rule = B03/S23\no!";
    assertThat(ForumPost.write(PatternReader.read(blinking))).contains("Gen=1");
  }

  @Test
  void aFaultyScriptWarnsAndTheCellsOpen() {
    PatternFile file = PatternReader.read("#C [[ ZOOM ]]\nx = 3, y = 1\n3o!");
    assertThat(file.board().cells().population()).isEqualTo(3);
    assertThat(file.warnings()).containsExactly(Message.of("format.script.faulty", "ZOOM", 1));
  }
}
