package dev.lifeboard.server.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.lesson.BuildChecker;
import dev.lifeboard.engine.lesson.Control;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.lesson.LessonSession;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.lesson.StepWork;
import dev.lifeboard.engine.lesson.Words;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.server.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Takes the lessons in static/lessons as a pupil would. */
class ShippedLessonsTest {
  private static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());

  private final BuildChecker checker = new BuildChecker(UNIVERSES, new Analyser(UNIVERSES));

  static List<String> ids() {
    List<String> ids =
        PackedFiles.under("static/lessons").keySet().stream()
            .map(name -> name.replace(".json", ""))
            .toList();
    assertThat(ids).hasSize(4);
    return ids;
  }

  @ParameterizedTest
  @MethodSource("ids")
  void everyStepIsSolvedByItsAnswerAndNotByANearMiss(String id) throws IOException {
    List<String[]> answers =
        Files.readAllLines(Path.of("src/test/resources/lesson-answers.txt")).stream()
            .map(line -> line.split(" *\\| *", -1))
            .filter(parts -> parts[0].equals(id))
            .toList();
    Lesson lesson = read(id);
    assertThat(answers).hasSameSizeAs(lesson.steps());

    for (int at = 0; at < answers.size(); at++) {
      String[] answer = answers.get(at);
      StepWork work = new LessonSession(lesson).works().get(at);
      assertThat(solves(work, "")).as("step %d, untouched", at + 1).isFalse();
      assertThat(solves(work, answer[2])).as("step %d, near miss", at + 1).isFalse();
      if (!answer[3].isEmpty()) {
        assertThat(work.verdict().reason().key())
            .as("step %d", at + 1)
            .isEqualTo("lesson.verdict." + answer[3]);
      }
      assertThat(solves(work, answer[1]))
          .as(() -> String.join(" ", answer) + work.verdict())
          .isTrue();
    }
  }

  @ParameterizedTest
  @MethodSource("ids")
  void everyTextIsInBothLanguagesAndTheListHasItsTitle(String id) throws IOException {
    Lesson lesson = read(id);
    List<Words> all = new ArrayList<>(List.of(lesson.title()));
    for (Step step : lesson.steps()) {
      all.addAll(List.of(step.title(), step.text(), step.hint(), step.after()));
      step.goal().options().forEach(option -> all.addAll(List.of(option.text(), option.reply())));
    }
    all.removeIf(Words.NONE::equals);

    assertThat(all)
        .allSatisfy(words -> assertThat(words.in("es")).isNotBlank().isNotEqualTo(words.in("en")));
    for (String language : Messages.LANGUAGES) {
      assertThat(Messages.forLocale(Locale.forLanguageTag(language)).format("learn.lesson." + id))
          .isEqualTo(lesson.title().in(language));
    }
  }

  private static Lesson read(String id) throws IOException {
    byte[] json = PackedFiles.under("static/lessons").get(id + ".json");
    return LessonFormat.read(Api.JSON.readValue(json, Object.class)).checked();
  }

  private boolean solves(StepWork work, String answer) {
    Step step = work.step();
    int number = answer.matches("\\d+") ? Integer.parseInt(answer) : 0;
    work.clear();
    if (work.is(Goal.Kind.WATCH)) {
      return work.watched(number);
    }
    work.choose(number);
    if (answer.startsWith("B")) {
      assertThat(step.controls()).contains(Control.RULE);
      work.setRule(RuleParser.parse(answer));
    }
    String[] rows = answer.split("/", -1);
    for (int row = 0; row < rows.length; row++) {
      for (int at = rows[row].indexOf('O'); at >= 0; at = rows[row].indexOf('O', at + 1)) {
        work.toggle(step.zone().x().intValue() + at, step.zone().y().intValue() + row);
      }
    }
    if (step.goal().kind().isBuilt()) {
      work.accept(checker.check(step.goal(), work.board(), step.zone()));
    } else {
      work.checkAnswer();
    }
    return work.verdict().solved();
  }
}
