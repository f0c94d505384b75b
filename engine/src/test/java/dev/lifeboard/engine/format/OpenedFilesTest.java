package dev.lifeboard.engine.format;

import static dev.lifeboard.engine.message.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.parse.UnknownRule;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenedFilesTest {
  private static final String RULE =
      """
      @RULE Fade
      An example: x = 1, y = 1, rule = Fade
      @TABLE
      n_states:3
      neighborhood:vonNeumann
      symmetries:none
      1,0,0,0,0,2
      """;
  private static final String PATTERN = "x = 1, y = 1, rule = Fade\nB!\n";

  /** Takes each file's name and then its text. */
  private static PatternFile read(@Nullable String zip, String... files) {
    List<String> names =
        IntStream.range(0, files.length / 2).mapToObj(at -> files[2 * at]).toList();
    OpenedFiles opened = new OpenedFiles(names, zip);
    opened.wanted().forEach(at -> opened.add(at, files[2 * at + 1]));
    return opened.read(ReadOptions.DEFAULT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Fade.rule",
        "rules/FADE.RULE.gz",
        "a\\Fade.rule.txt",
        "Fade (1).rule",
        "table.txt"
      })
  void aPatternFindsItsRuleHoweverThatWasSaved(String name) {
    for (String pattern : List.of("dot.rle", "dot.txt")) {
      PatternFile file = read(null, name, RULE, pattern, PATTERN);
      assertThat(file.board().rule()).hasToString("Fade");
      assertThat(file.board().cells().population()).isOne();
      assertThat(file.warnings()).isEmpty();
    }
  }

  @Test
  void clutterIsNotEvenRead() {
    List<String> names =
        List.of("a/", "__MACOSX/a/._b.rle", "a/.DS_Store", "README.txt", "run.lua", "a/b.rle");
    assertThat(new OpenedFiles(names, "a.zip").wanted()).containsExactly(5);
    assertThat(refusalOf(() -> read("a.zip", "run.lua", "bo$2o!")).key())
        .isEqualTo("format.files.none");
  }

  @Test
  void ofSeveralPatternsTheZipsNamesakeOpensOrElseTheFirst() {
    String[] files = {"a.rle", "o!", "in/b.rle", "2o!", "c.mc", "faulty"};
    assertThat(read("some/b.zip", files).warnings())
        .containsExactly(Message.of("format.files.several", 3, "in/b.rle"));
    assertThat(read("all.zip", files).board().cells().population()).isOne();
    assertThat(refusalOf(() -> read("c.zip", files)))
        .isEqualTo(Message.of("format.files.in", "c.mc", Message.of("format.noPattern")));
  }

  @Test
  void aRuleAloneGivesAnEmptyBoardUnderIt() {
    String posted = "Try this:\n> Code: Select all\n> " + RULE.replace("\n", "\r\n> ");
    for (PatternFile file : List.of(read(null, "Fade (1).rule", RULE), read(null, "", posted))) {
      assertThat(file.board().rule()).hasToString("Fade");
      assertThat(file.board().cells().isEmpty()).isTrue();
      assertThat(file.warnings()).extracting(Message::key).containsExactly(OpenedFiles.ONLY_A_RULE);
    }
    assertThat(read(null, "", RULE + PATTERN).board().cells().population()).isOne();
  }

  @Test
  void aSuppliedTableWinsOverAnAliasAndAnotherDoesNot() {
    String pattern = "x = 1, y = 1, rule = Lava\nA!";
    assertThat(
            read(null, "a.rle", pattern, "Lava.rule", RULE.replace("Fade", "Lava")).board().rule())
        .hasToString("Lava");
    assertThat(read(null, "a.rle", pattern, "Fade.rule", RULE).board().rule())
        .hasToString("12345/45678/8");
  }

  @Test
  void aMissingRuleIsNamed() {
    assertThat(UnknownRule.nameIn(refusalOf(() -> read(null, "a.rle", PATTERN, "b.rle", "o!"))))
        .isEqualTo("Fade");
    assertThat(refusalOf(() -> read(null, "a.rle", PATTERN, "Fade.rule", "@RULE Fade\n@COLORS")))
        .isEqualTo(Message.of("table.none", "Fade"));
  }

  @Test
  void theNumberOfFilesIsLimited() {
    assertThat(new OpenedFiles(Collections.nCopies(20_000, "a.rle"), null).wanted()).hasSize(1);
    assertThat(refusalOf(() -> new OpenedFiles(Collections.nCopies(20_001, "a.rle"), null)).key())
        .isEqualTo("format.files.tooMany");
  }
}
