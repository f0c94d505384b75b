package dev.lifeboard.client.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Cañón Gosper     | CANON            | true
          Simetria         | simetría         | true
          ¿Qué es la Vida? | que es           | true
          Langton’s ant    | langton's        | true
          Langton’s ant    | ant langtons     | true
          R-pentomino      | rpentomino       | true
          Figure (.svg)    | .SVG             | true
          Glider           | gliders          | true
          Born with 3      | born 3           | true
          Born with 30     | born 3           | false
          Glider           | glider gun       | false
          """)
  void matchesWhateverTheCaseAccentsPunctuationAndOrder(String name, String typed, boolean found) {
    assertThat(names(typed, entry(name, "", "", ""))).hasSize(found ? 1 : 0);
  }

  @Test
  void theWholeNameComesFirstAndHiddenWordsLast() {
    assertThat(
            names(
                "gun",
                entry("Share", "", "a gun", ""),
                entry("Begun", "", "", ""),
                entry("Simkin", "Patterns › Guns", "", ""),
                entry("Gosper gun", "", "", ""),
                entry("Guns", "", "", ""),
                entry("Block", "", "", ""),
                entry("Gun", "", "", "")))
        .containsExactly("Gun", "Guns", "Gosper gun", "Simkin", "Begun", "Share");
  }

  @Test
  void equalsKeepTheirOrderWithWhatCannotBeUsedBehind() {
    Entry[] entries = {
      entry("Cut", "", "", "Select first."), entry("Copy", "", "", ""), entry("Clear", "", "", "")
    };
    assertThat(names("c", entries)).containsExactly("Copy", "Clear", "Cut");
    assertThat(names(" ", entries)).containsExactly("Copy", "Clear", "Cut");
  }

  private static Entry entry(String name, String place, String about, String obstacle) {
    return new Entry(name, place, about, "", obstacle, () -> {});
  }

  private static List<String> names(String typed, Entry... entries) {
    return Entry.matching(List.of(entries), typed).stream().map(Entry::name).toList();
  }
}
