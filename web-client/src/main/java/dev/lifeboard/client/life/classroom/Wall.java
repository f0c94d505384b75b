package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.storage.MiniaturePicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** Shows a tile for each pupil, in the order in which they joined, so that none moves. */
final class Wall {
  private final Teacher teacher;
  private final Runnable close;
  private final View list = View.of("ul.class-tiles");
  private final Map<Integer, View> tiles = new HashMap<>();
  private final Map<Integer, Data> pupils = new HashMap<>();

  /** It is closed to show the teacher's own board. */
  Wall(Teacher teacher, Runnable close) {
    this.teacher = teacher;
    this.close = close;
    list.watch(this::noteIds, ids -> arrange())
        .style("--pupils", () -> "" + teacher.pupils().size());
  }

  View view() {
    return View.of(
        "div",
        list,
        View.of("p.class-nobody")
            .say("class.wall.empty")
            .visible(() -> teacher.pupils().isEmpty()));
  }

  private List<Integer> noteIds() {
    List<Integer> ids = new ArrayList<>();
    for (Data pupil : teacher.pupils()) {
      pupils.put(pupil.integer("id"), pupil);
      ids.add(pupil.integer("id"));
    }
    return ids;
  }

  private void arrange() {
    List<View> wanted = new ArrayList<>();
    for (int id : noteIds()) {
      wanted.add(tiles.computeIfAbsent(id, this::tile));
    }
    list.arrange(wanted);
  }

  private View tile(int id) {
    Supplier<Data> pupil = () -> Objects.requireNonNull(pupils.get(id));
    Supplier<Data> screen = () -> teacher.screenOf(pupil.get()).shown();
    String name = pupil.get().text("nickname");
    View picture = View.of("span.class-cells");
    picture.watch(
        () -> screen.get().text("picture"),
        spelt -> picture.clear().add(MiniaturePicture.of(spelt)));
    View project =
        Controls.plainButton("class-picture", () -> thenClose(() -> teacher.project(id)))
            .add(picture, View.of("span.class-enlarge", Controls.icon("maximize")));
    View progress =
        View.of("progress")
            .attr("aria-hidden", "true")
            .attr("max", () -> "" + screen.get().child("progress").integer("steps"))
            .attr("value", () -> "" + screen.get().child("progress").integer("done"))
            .visible(() -> screen.get().child("progress").has("steps"));
    View work =
        Controls.plainButton(
                "button.quiet.class-work", () -> thenClose(() -> teacher.openWork(pupil.get())))
            .add(
                Controls.icon("check"),
                View.of("span").text(() -> "" + pupil.get().integer("work")))
            .visible(() -> pupil.get().integer("work") > 0);
    View remove =
        Controls.plainButton("icon-button", () -> askToRemove(pupil.get()))
            .add(Controls.icon("trash-2"));
    return View.of(
            "li",
            View.of("h3").attr("dir", "auto").attr("translate", "no").text(name),
            named(project, () -> Texts.of("class.project", name)),
            progress,
            View.of("p.hint").say(() -> caption(pupil.get())),
            View.of(
                "div.class-actions",
                named(work, () -> Texts.of("class.openWork", name, pupil.get().integer("work"))),
                named(remove, () -> Texts.of("class.remove.named", name))))
        .state("data-away", () -> isAway(pupil.get()))
        .state("data-projected", () -> teacher.view().integer("projected") == id);
  }

  private static View named(View button, Supplier<@Nullable String> name) {
    return button.attr("aria-label", name).attr("title", name);
  }

  private Message caption(Data pupil) {
    Data screen = teacher.screenOf(pupil).shown();
    Data progress = screen.child("progress");
    Message doing =
        screen.has("step")
            ? Message.of(
                "class.tile.lesson",
                screen.integer("step"),
                progress.integer("steps"),
                progress.integer("done"))
            : Message.of(
                "class.tile.board",
                Texts.figure(screen.big("generation")),
                Texts.figure(screen.big("population")));
    if (progress.has("steps") && !screen.has("step")) {
      doing =
          Message.of(
              "class.tile.after", doing, progress.integer("done"), progress.integer("steps"));
    }
    return isAway(pupil) ? Message.of("class.tile.away", doing) : doing;
  }

  private boolean isAway(Data pupil) {
    return Performance.now() - teacher.screenOf(pupil).at() > 2 * ScreenReporter.STILL_HERE_MILLIS;
  }

  private void thenClose(Supplier<Later<?>> work) {
    teacher.attempt.run(() -> work.get().then(done -> close.run()));
  }

  private void askToRemove(Data pupil) {
    teacher.page.confirm(
        "class.remove",
        Message.of("class.remove.text", pupil.text("nickname")),
        () -> teacher.api.delete(Teacher.pathOf(pupil)));
  }
}
