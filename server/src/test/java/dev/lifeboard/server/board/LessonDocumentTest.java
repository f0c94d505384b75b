package dev.lifeboard.server.board;

import static dev.lifeboard.engine.message.Refusals.refusalOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.Frozen;
import dev.lifeboard.server.text.Messages;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonDocumentTest {
  @Test
  void theFrozenLessonHasEveryKindOfGoalAndIsWrittenAsItWasRead() throws IOException {
    JsonNode frozen = Api.JSON.readTree(Frozen.text("lesson.json")).get("lesson");
    validate(Frozen.text("lesson.json"));

    Lesson lesson = LessonFormat.read(Api.JSON.convertValue(frozen, Object.class));

    assertThat(lesson.steps()).extracting(step -> step.goal().kind()).contains(Goal.Kind.values());
    assertThat(Api.JSON.<JsonNode>valueToTree(LessonFormat.write(lesson))).isEqualTo(frozen);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      /lesson                      | 7                      | The lesson's "lesson" is missing
      /lesson/format               | 2                      | This lesson comes from a newer Lifeboard.
      /lesson/steps                | []                     | A lesson has from 1 to 50 steps.
      /lesson/steps/0/hnit         | "a"                    | Step 1: A lesson has nothing called "hnit".
      /lesson/steps/0/text         | " "                    | Step 1: Write what the pupil should read
      /lesson/steps/0/text         | {}                     | Step 1: The lesson's "text" is missing
      /lesson/steps/0/controls     | ["draw"]               | Step 1: In a prediction the pupil can neither
      /lesson/steps/0/zone         | [5, 5, 2, 2]           | Step 1: The pupil's area must lie within
      /lesson/steps/0/zone         | [0, 0, 33, 2]          | Step 1: The area is too large
      /lesson/steps/0/view         | [0, 0, 1.5, 2]         | Step 1: The lesson's "view" is missing
      /lesson/steps/0/board        | "x=0,y=0,rule=B2/S34H" | Step 1: A lesson takes rules on square cells
      /lesson/steps/0/board        | "x=0,y=0,rule=B03/S2"  | Step 1: In a lesson, a rule with birth from no
      /lesson/steps/0/board        | "o2000bo!"             | Step 1: A lesson's board has at most 50000
      /lesson/steps/0/board        | "900000000o!"          | Step 1:
      /lesson/steps/0/board        | "hello"                | Step 1:
      /lesson/steps/1/goal/answer  | 4                      | Step 2: "answer" must be a whole number from 1 to 3.
      /lesson/steps/2/controls     | ["play"]               | Step 3: To meet this goal the pupil must
      /lesson/steps/3/goal/kind    | "gun"                  | Step 4: A lesson has nothing called "gun".
      /lesson/steps/4/goal/target  | [4, 4, 3, 3]           | Step 5: The target overlaps the pupil's area
      /lesson/steps/9/controls     | []                     | Step 10: To watch the board run
      """)
  void aFaultIsRefusedWithItsStepAndItsCause(String place, String value, String said)
      throws IOException {
    JsonNode document = Api.JSON.readTree(Frozen.text("lesson.json"));
    int last = place.lastIndexOf('/');
    ((ObjectNode) document.at(place.substring(0, last)))
        .set(place.substring(last + 1), Api.JSON.readTree(value));

    Message problem = refusalOf(() -> validate(document.toString()));

    assertThat(Messages.english().format(problem)).startsWith(said);
  }

  private static void validate(String json) {
    BoardDocument.parse(json.getBytes(UTF_8)).validate(64);
  }
}
