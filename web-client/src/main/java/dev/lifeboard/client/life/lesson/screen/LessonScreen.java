package dev.lifeboard.client.life.lesson.screen;

import dev.lifeboard.client.ui.CellPicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.lesson.Control;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.LessonSession;
import dev.lifeboard.engine.lesson.StepWork;
import dev.lifeboard.engine.lesson.Words;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows one lesson, a step at a time, over the page's board and tabs. It has a board of its own, so
 * the person's is as they left it when the screen goes.
 */
public final class LessonScreen {
  /** What the screen has done for it. */
  public interface Owner {
    /** The step, the work or the generation has changed. */
    void changed();

    /** Whether the step is another person's to choose. */
    boolean isFollowing();

    /** Why the progress is not being kept, or null. */
    @Nullable Message problem();

    void close();

    void share();

    void edit();

    void restart();

    /** Leaves the lesson, and opens this board in the page. */
    void explore(Board board);

    /** A button for whatever should follow this lesson, or nothing. */
    List<View> sequel();
  }

  private final LessonSession session;
  private final Owner owner;
  private final StepPlayer player;
  private final AnswerPanel answer;
  private final View board;
  private final View heading = View.of("h3").attr("tabindex", "-1");
  private final View ending = View.of("h3").attr("tabindex", "-1");
  private final View page = View.of("div.lesson-page");
  private final View view;
  private boolean ended;

  public LessonScreen(LessonSession session, Owner owner) {
    this.session = session;
    this.owner = owner;
    player = new StepPlayer(session.work(), owner::changed);
    player.begin(session.work());
    answer = new AnswerPanel(player);
    board = new BoardPanel(player).view();
    View text =
        View.of(
            "div.lesson-text",
            heading.add(
                View.of("small")
                    .say(() -> Message.of("lesson.stepOf", session.index() + 1, size()))
                    .visible(() -> size() > 1),
                View.of("span").text(this::stepTitle)),
            View.of("p.prose").text(() -> player.step().text().in(Texts.language())),
            View.of("p.goal", Controls.icon("flag"), View.of("span").say(this::goal))
                .visible(() -> goal() != null));
    page.add(text, board, answer.view().add(more()), footer()).visible(() -> !ended);
    view =
        View.of(
            "div.lesson",
            topBar(),
            View.of("p.note")
                .attr("role", "alert")
                .say(owner::problem)
                .visible(() -> owner.problem() != null),
            page,
            endPage(),
            View.of("p.unseen").attr("role", "status").say(player::announcement));
  }

  public View view() {
    return view;
  }

  public int generation() {
    return player.run().generation();
  }

  /** Shows a step, and has a screen reader start from its heading. */
  public void goTo(int step) {
    ended = false;
    session.goTo(step);
    player.begin(session.work());
    owner.changed();
    view.render();
    page.element().setScrollTop(0);
    heading.element().focus();
  }

  /** Goes to a step that another person chose, unless it is already on show. */
  public void follow(int step) {
    if (ended || step != session.index()) {
      goTo(step);
    }
  }

  public void seek(int generation) {
    player.seek(generation);
  }

  public void stop() {
    player.close();
  }

  private int size() {
    return session.works().size();
  }

  private String stepTitle() {
    Words title = player.step().title();
    return title.isBlank()
        ? Texts.of("lesson.kind." + player.step().goal().kind().id())
        : title.in(Texts.language());
  }

  /** What is checked, in the app's own words, whatever the step's text says. */
  private @Nullable Message goal() {
    Goal goal = player.step().goal();
    if (player.work().is(Goal.Kind.CHOOSE)
        || (player.work().is(Goal.Kind.WATCH) && goal.generations() == 0)) {
      return null;
    }
    return goal.inWords();
  }

  private View topBar() {
    View steps = View.of("nav.lesson-steps").label("lesson.steps").visible(() -> size() > 1);
    for (int at = 0; at < size(); at++) {
      int index = at;
      StepWork work = session.works().get(at);
      steps.add(
          Controls.plainButton("dot", () -> goTo(index))
              .attr(
                  "aria-label",
                  () -> Texts.of(work.isSolved() ? "lesson.stepSolved" : "lesson.step", index + 1))
              .attr("aria-current", () -> index == session.index() && !ended ? "step" : null)
              .state("data-solved", work::isSolved)
              .enabled(this::isFree));
    }
    Words title = session.lesson().title();
    return View.of(
        "div.lesson-top",
        View.of("h2")
            .text(() -> title.isBlank() ? Texts.of("lesson.untitled") : title.in(Texts.language())),
        steps,
        Controls.iconButton("lesson.close", "x", owner::close).visible(this::isFree));
  }

  private View more() {
    return Controls.fold(
            "lesson.more",
            View.of(
                "div.stack",
                Controls.button(
                    "lesson.explore", "external-link", () -> owner.explore(player.board())),
                Controls.button("lesson.share", "link", owner::share),
                Controls.button("lesson.edit", "pencil", owner::edit)))
        .visible(this::isFree);
  }

  private boolean isFree() {
    return !owner.isFollowing();
  }

  private View footer() {
    BooleanSupplier solved = () -> player.work().isSolved();
    BooleanSupplier checks = () -> !player.work().is(Goal.Kind.WATCH);
    return View.of(
        "div.lesson-footer",
        Controls.iconButton("lesson.previous", "arrow-left", () -> goTo(session.index() - 1))
            .visible(() -> isFree() && session.index() > 0),
        Controls.button(
                "lesson.check",
                "check",
                () -> player.check().then(verdict -> answer.revealOutcome()))
            .attr("class", () -> solved.getAsBoolean() ? "button" : "button primary")
            .visible(checks),
        Controls.button("ui.play", "play", this::watch)
            .styled("primary")
            .visible(
                () ->
                    !checks.getAsBoolean()
                        && !solved.getAsBoolean()
                        && player.offers(Control.PLAY)
                        && !player.run().isPlaying()),
        Controls.plainButton("button", this::next)
            .attr("class", () -> solved.getAsBoolean() ? "button primary" : "button")
            .add(
                View.of("span")
                    .text(
                        () ->
                            Texts.of(
                                session.isAtLast()
                                    ? "lesson.finish"
                                    : solved.getAsBoolean() ? "lesson.next" : "lesson.skip")),
                Controls.icon("arrow-right"))
            .visible(this::isFree));
  }

  /** On a small screen the board's own Play may be out of sight. */
  private void watch() {
    player.run().playTo(Integer.MAX_VALUE);
    board.reveal("nearest");
    board.element().querySelector(".play").focus();
  }

  private void next() {
    if (!session.isAtLast()) {
      goTo(session.index() + 1);
    } else if (size() == 1) {
      owner.close();
    } else {
      player.reset();
      ended = true;
      view.render();
      ending.element().focus();
    }
  }

  private View endPage() {
    View buttons = View.of("div.stack").visible(this::isFree);
    owner.sequel().forEach(buttons::add);
    buttons.add(
        Controls.button("lesson.resume", this::resume).visible(() -> session.solved() < size()),
        Controls.button("lesson.close", owner::close),
        Controls.button("lesson.restart", owner::restart).styled("quiet"));
    return View.of(
            "div.lesson-end",
            CellPicture.of(".O./..O/OOO"),
            ending.text(
                () -> Texts.of(session.solved() == size() ? "lesson.end.all" : "lesson.end")),
            View.of("p").say(() -> Message.of("lesson.end.count", session.solved(), size())),
            buttons)
        .visible(() -> ended);
  }

  private void resume() {
    int open = 0;
    while (session.works().get(open).isSolved()) {
      open++;
    }
    goTo(open);
  }
}
