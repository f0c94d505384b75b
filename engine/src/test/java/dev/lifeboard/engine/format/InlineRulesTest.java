package dev.lifeboard.engine.format;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import java.util.List;
import org.junit.jupiter.api.Test;

class InlineRulesTest {
  private static final String TABLE =
      "@RULE Fall\nFalls.\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n# A comment.\n020002\n200000\n";
  private static final String RLE = "x = 1, y = 1, rule = Fall:T8,8\nB!\n";

  @Test
  void aRuleIsFoundWhereverAPostHasIt() {
    Board clean = PatternReader.read(RLE + TABLE).board();
    assertThat(clean.rule().definition()).isEqualTo(TABLE);
    for (String text :
        List.of(
            TABLE + "\n" + RLE,
            (RLE + "\n" + TABLE).replace("\n", "\r\n"),
            "Try this:\n```\n" + TABLE + "```\nwith\n```\n" + RLE + "```\nBye",
            "[code]" + RLE + "[/code]\nand its rule\n[code]" + TABLE.trim() + "[/code]\nBye",
            RLE + TABLE.replace("Fall", "Other").replace("020002", "oops") + TABLE)) {
      assertThat(PatternReader.read(text).board()).as(text).isEqualTo(clean);
    }
  }

  @Test
  void aRuleInTheFileWinsOverANameAndOverAFileBesideIt() {
    ReadOptions beside = ReadOptions.DEFAULT.withRuleFiles(name -> TABLE.replace(":3", ":4"));
    assertThat(PatternReader.read(RLE, beside).board().rule().states()).isEqualTo(4);
    assertThat(
            PatternReader.read((RLE + TABLE).replace("Fall", "Maze"), beside)
                .board()
                .rule()
                .states())
        .isEqualTo(3);
    assertThat(PatternReader.read("x = 1, y = 1, rule = Life\no!", beside).board().rule().states())
        .isEqualTo(2);
  }

  @Test
  void aPatternInARulesDescriptionIsNotTheFilesOwn() {
    String described = TABLE.replace("Falls.", "x = 2, y = 1, rule = Fall\n2A!");
    assertThat(PatternReader.read(described + RLE).board().cells().population()).isOne();
  }

  /** A server then tries again where few boards have a turn at once. */
  @Test
  void aRuleIsNotCompiledInLittleMemory() {
    assertThatRefusal(() -> PatternReader.read(RLE + TABLE, ReadOptions.DEFAULT.withMegabytes(8)))
        .startsWith("pattern.tooIntricate");
  }

  @Test
  void aFaultInTheRuleHasItsLineInTheWholeFile() {
    assertThatThrownBy(() -> PatternReader.read(RLE + TABLE.replace("020002", "020009")))
        .isInstanceOfSatisfying(
            InputException.class,
            refusal -> assertThat(refusal.problem().values()).startsWith("Fall", 10));
  }

  @Test
  void theRuleTravelsInEveryFormatThatDoesNotSayOtherwise() {
    PatternFile file = PatternReader.read(RLE.replace('B', 'A') + TABLE);
    for (Format format : Format.written()) {
      if (format == Format.RLE || format == Format.MACROCELL) {
        assertThat(PatternReader.read(format.write(file))).isEqualTo(file);
      } else if (format == Format.CSV || format == Format.NPY) {
        assertThat(format.losses(file)).extracting(Message::key).contains("format.loses.setting");
      } else {
        assertThat(format.changes(file.board()))
            .extracting(Message::key)
            .contains("table.changes.definition");
      }
    }
  }
}
