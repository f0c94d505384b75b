package dev.lifeboard.server.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lifeboard.engine.message.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private final Map<String, String> english = Messages.english().templates();
  private final Messages spanish = Messages.forLocale(Locale.forLanguageTag("es-MX"));

  @Test
  void bothLanguagesHaveTheSameKeys() {
    assertThat(spanish.templates().keySet()).containsExactlyElementsOf(english.keySet());
  }

  @Test
  void bothLanguagesHaveTheSameSlots() {
    assertThat(spanish.templates())
        .allSatisfy(
            (key, text) -> assertThat(slots(text)).as(key).isEqualTo(slots(english.get(key))));
  }

  @Test
  void everyTextIsAStringAndNoKeyIsInTwoAreas() throws IOException {
    List<String> keys = new ArrayList<>();
    for (var file : PackedFiles.under("static/messages").entrySet()) {
      assertThat(file.getKey()).matches("([\\w-]+/)?[\\w-]+\\.(en|es)\\.json");
      for (var entry : new ObjectMapper().readTree(file.getValue()).properties()) {
        assertThat(entry.getValue().textValue()).as(entry.getKey()).isNotBlank();
        keys.add(entry.getKey() + file.getKey().substring(file.getKey().indexOf('.')));
      }
    }
    assertThat(keys).isNotEmpty().doesNotHaveDuplicates();
  }

  @Test
  void speaksSpanishToSpanishSpeakersAndEnglishToEveryoneElse() {
    Message message = Message.of("serve.portInUse", 7070);
    assertThat(spanish.format(message)).startsWith("El puerto 7070");
    assertThat(Messages.forLocale(Locale.JAPAN).format(message)).startsWith("Port 7070");
  }

  private static List<String> slots(String text) {
    return Pattern.compile("\\{\\d}")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .distinct()
        .sorted()
        .toList();
  }
}
