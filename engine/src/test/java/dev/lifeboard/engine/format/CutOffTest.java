package dev.lifeboard.engine.format;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.List;
import org.junit.jupiter.api.Test;

class CutOffTest {
  private static final PatternFile SOUP =
      PatternFile.of(Board.of(LifeRule.LIFE, Topology.INFINITE, Soup.of(40, 40, 1, 30)));

  private static void isRefusedButOpensInPart(String text) {
    assertThatRefusal(() -> PatternReader.read(text)).as(text).startsWith(PatternReader.CUT_OFF);
    PatternFile part = PatternReader.read(text, ReadOptions.DEFAULT.withLenient(true));
    assertThat(part.board().cells().population()).isLessThan(SOUP.board().cells().population());
    assertThat(part.warnings()).extracting(Message::key).containsExactly(PatternReader.CUT_OFF);
  }

  @Test
  void anRleCutAnywhereAboveItsLastRowIsRefused() {
    String whole = Format.RLE.write(SOUP);
    for (int end = whole.indexOf("S23\n") + 4; end <= whole.lastIndexOf('$') + 1; end += 7) {
      isRefusedButOpensInPart(whole.substring(0, end));
    }
    isRefusedButOpensInPart("bo$2bo$3");
    isRefusedButOpensInPart("x = 10, y = 1\n3ob");
  }

  @Test
  void anRleThatLacksOnlyItsClosingMarkOpens() {
    assertThat(PatternReader.read(Format.RLE.write(SOUP).replace("!", "")).board())
        .isEqualTo(SOUP.board());
  }

  @Test
  void aMacrocellFileWithoutItsLastLinesIsRefused() {
    List<String> lines = Format.MACROCELL.write(SOUP).lines().toList();
    for (int lost = 1; lost < lines.size() / 2; lost++) {
      isRefusedButOpensInPart(String.join("\n", lines.subList(0, lines.size() - lost)));
    }
  }
}
