package dev.lifeboard.client.life.lesson.screen;

import dev.lifeboard.client.life.lesson.parts.BoardPicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Prediction;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.lesson.StepWork;
import dev.lifeboard.engine.lesson.Verdict;
import dev.lifeboard.engine.lesson.Words;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Offers a step's options, and says what came of checking it and why. */
final class AnswerPanel {
  private final StepPlayer player;
  private final View options =
      View.of("div.options").attr("role", "radiogroup").label("lesson.options");
  private final View mistakes = View.of("ul.mistakes").label("lesson.mistakes");
  private final View why = View.of("div.explanation");
  private final View outcome;
  private final View view;
  private @Nullable View firstMistake;

  AnswerPanel(StepPlayer player) {
    this.player = player;
    options
        .visible(() -> player.work().is(Goal.Kind.CHOOSE))
        .watch(player::work, work -> listOptions());
    mistakes
        .watch(() -> player.work().mistakes(), this::listMistakes)
        .visible(() -> !player.work().mistakes().isEmpty());
    why.visible(() -> player.explanation() != null).watch(this::whyText, text -> explain());
    outcome =
        View.of(
                "div.verdict",
                View.of(
                    "p",
                    View.of("strong").text(this::headline),
                    View.of("span").text(this::reason)),
                View.of("p.prose").text(this::closingWords))
            .state("data-solved", this::isRight)
            .visible(() -> !headline().isEmpty());
    View hint =
        Controls.fold(
            "lesson.hint",
            View.of("p.prose").text(() -> player.step().hint().in(Texts.language())));
    hint.visible(() -> !player.step().hint().isBlank())
        .watch(player::work, work -> hint.element().removeAttribute("open"));
    View words = View.of("p.prose");
    View inWords = Controls.fold("lesson.words", words);
    words.text(() -> inWords.element().hasAttribute("open") ? boardInWords() : "");
    view =
        View.of(
            "div.lesson-answer",
            options,
            View.of("div.said", why)
                .attr("role", "status")
                .attr("aria-live", () -> player.run().isPlaying() ? "off" : "polite"),
            View.of("div.said", outcome).attr("role", "status"),
            Controls.problem(() -> player.run().problem),
            mistakes,
            View.of("div.extras", hint, inWords));
  }

  View view() {
    return view;
  }

  /** On a phone the verdict may lie below the board. */
  void revealOutcome() {
    view.render();
    outcome.reveal("nearest");
    if (firstMistake != null) {
      firstMistake.reveal("nearest");
    }
  }

  private boolean isRight() {
    Verdict verdict = player.work().verdict();
    return verdict == null ? player.work().isSolved() : verdict.solved();
  }

  private String headline() {
    StepWork work = player.work();
    if (player.isChecking()) {
      return Texts.of("lesson.checking");
    }
    if (work.verdict() != null) {
      return Texts.of(isRight() ? "lesson.right" : "lesson.notYet");
    }
    boolean nothingToSay = work.is(Goal.Kind.WATCH) && player.step().after().isBlank();
    return work.isSolved() && !nothingToSay ? Texts.of("lesson.solved") : "";
  }

  private String reason() {
    StepWork work = player.work();
    Verdict verdict = work.verdict();
    if (verdict == null || player.isChecking()) {
      return "";
    }
    if (work.is(Goal.Kind.CHOOSE) && work.choice() > 0) {
      return " "
          + player.step().goal().options().get(work.choice() - 1).reply().in(Texts.language());
    }
    String best =
        work.score() > verdict.score()
            ? " " + Texts.of("lesson.best", BigInteger.valueOf(work.score()))
            : "";
    return " " + Texts.of(verdict.reason()) + best;
  }

  private String closingWords() {
    return isRight() && !player.isChecking() ? player.step().after().in(Texts.language()) : "";
  }

  private void listOptions() {
    StepWork work = player.work();
    options.clear();
    List<Goal.Option> all = work.step().goal().options();
    for (int at = 0; at < all.size(); at++) {
      int number = at + 1;
      Words words = all.get(at).text();
      options.add(
          View.of(
              "label",
              Controls.radio(
                  options,
                  () -> work.choice() == number,
                  () -> player.edit(() -> work.choose(number))),
              View.of("span").text(() -> words.in(Texts.language()))));
    }
  }

  private void listMistakes(List<Prediction.Mistake> all) {
    mistakes.clear();
    firstMistake = null;
    for (Prediction.Mistake mistake : all) {
      Message place = Places.cell(player.gridArea(), mistake.x(), mistake.y());
      Message heading =
          Message.of(mistake.marked() ? "lesson.why.marked" : "lesson.why.missed", place);
      View entry =
          Controls.plainButton("explanation", () -> player.point(mistake.x(), mistake.y()))
              .add(new Explanation(heading, mistake.fate(), player.work().board().rule()).views());
      mistakes.add(View.of("li", entry));
      firstMistake = firstMistake == null ? entry : firstMistake;
    }
  }

  private String whyText() {
    Explanation asked = player.explanation();
    return asked == null
        ? ""
        : Texts.of(asked.heading()) + asked.text() + player.run().generation();
  }

  private void explain() {
    Explanation asked = player.explanation();
    why.clear();
    if (asked != null) {
      why.add(asked.views());
      if (player.run().generation() == 0) {
        Window.setTimeout(() -> why.reveal("nearest"), 0);
      }
    }
  }

  private String boardInWords() {
    Step step = player.step();
    Box area = step.view();
    List<String> lines =
        new ArrayList<>(List.of(Texts.of("lesson.grid", area.height(), area.width()) + "."));
    if (player.hasGrid() && !step.zone().equals(area) && step.hasCellsToPress()) {
      lines.add(Texts.of(Places.box("lesson.words.zone", area, step.zone())));
    }
    if (step.goal().kind().uses(Goal.Field.TARGET)) {
      lines.add(Texts.of(Places.box("lesson.words.target", area, step.goal().target())));
    }
    lines.add(Texts.of("lesson.words.alive"));
    lines.add(Places.rows(area, BoardPicture.liveCells(player.board())));
    if (player.hasGrid() && player.hasPicture()) {
      lines.add(Texts.of("lesson.words.closeUp"));
      lines.add(Places.rows(player.gridArea(), BoardPicture.liveCells(player.gridBoard())));
    }
    if (player.work().is(Goal.Kind.PREDICT)) {
      lines.add(Texts.of("lesson.words.marked"));
      lines.add(Places.rows(player.gridArea(), player.work().marks()));
    }
    return String.join("\n", lines);
  }
}
