package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.protocol.lesson.LessonProtocol;
import dev.lifeboard.client.share.LinkBox;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSDate;

/** Lays out the teacher's buttons: in the tab, in the strip, and above the wall. */
final class TeacherControls {
  private final Teacher teacher;
  private final ClassPage page;
  private final Seat seat;
  private final Runnable ended;
  private final CodeDialog code;
  private final Dialog wall;
  private @Nullable Message sent;

  /** A new class begins by showing its code. */
  TeacherControls(Teacher teacher, boolean isNew, Runnable ended) {
    this.teacher = teacher;
    this.page = teacher.page;
    this.seat = teacher.api.seat();
    this.ended = ended;
    code = new CodeDialog(page, seat.code(), this::headcount);
    wall = page.dialog("class.wall");
    wall.view().styled("class-wall");
    wall.add(
        View.of(
            "div.class-toolbar",
            codeButton(),
            sendButton(),
            collectButton(),
            downloadButton(),
            lockSwitch()),
        outcome(() -> sent == null ? collection() : sent),
        new Wall(teacher, wall::close).view());
    if (isNew) {
      code.open();
    }
  }

  boolean isWallOpen() {
    return wall.isOpen();
  }

  View panel() {
    return View.of(
        "div.groups",
        Controls.section(
            "class.code",
            CodeDialog.letters(seat.code()),
            Controls.row(codeButton(), wallButton()),
            lockSwitch()),
        Controls.section(
            "class.teach",
            sendButton(),
            Controls.button("class.sendLesson", "lightbulb", this::chooseLesson),
            followSwitch("class.follow"),
            ClassPage.tournamentLink(seat),
            news(() -> sent)),
        Controls.section(
            "class.work",
            Controls.row(collectButton(), downloadButton()),
            outcome(this::collection)),
        View.of(
            "details.group",
            View.of("summary").say("class.more"),
            View.of(
                "div.stack",
                new LinkBox("class.key", "class.key.copy", this::keyLink).view(),
                Controls.hint("class.key.hint"),
                View.of("p.hint").say(() -> Message.of("class.expires", expiry())),
                Controls.button("class.end", "trash-2", this::askToEnd).styled("grave"))));
  }

  View strip() {
    BooleanSupplier projecting = () -> teacher.projected() != null;
    return View.of(
        "div",
        View.of("p").say(this::status).state("data-wrong", () -> teacher.problem() != null),
        followSwitch("class.follow.short").visible(() -> !page.isPanelShowing()),
        Controls.button("class.stopProjecting", () -> run("project", () -> teacher.project(0)))
            .visible(projecting),
        Controls.button("class.myWork", () -> run("restore", teacher.own()::restore))
            .visible(
                () ->
                    teacher.own().isAside()
                        && !projecting.getAsBoolean()
                        && page.learn.lesson() == null),
        wallButton().visible(() -> !page.isPanelShowing()));
  }

  private View codeButton() {
    return Controls.button("class.showCode", "qr-code", code::open);
  }

  private View wallButton() {
    return Controls.button("class.wall", "users", wall::open).styled("primary");
  }

  private View sendButton() {
    return Controls.button(
        "class.send", "share-2", () -> run("send", () -> page.boardOrLesson().chain(this::send)));
  }

  private View collectButton() {
    return Controls.button("class.collect", "check", () -> control("collect", true));
  }

  private View downloadButton() {
    return Controls.button(
        "class.download",
        "download",
        () -> run("download", () -> teacher.api.download("/work.zip", seat.code() + ".zip")));
  }

  private View lockSwitch() {
    return Controls.toggle("class.lock", () -> teacher.isOn("locked"), on -> control("locked", on));
  }

  private View followSwitch(String key) {
    return Controls.toggle(
        key, () -> teacher.isOn("follow"), on -> run("follow", () -> teacher.follow(on)));
  }

  private View outcome(Supplier<@Nullable Message> words) {
    return View.of("div.class-outcome", news(words), teacher.attempt.problemView());
  }

  private static View news(Supplier<@Nullable Message> words) {
    return View.of("p.hint.class-news").attr("role", "status").say(words);
  }

  private void control(String name, boolean on) {
    run(name, () -> teacher.api.patch(Data.create().put(name, on)));
  }

  private void run(String name, Supplier<Later<?>> work) {
    sent = null;
    teacher.attempt.run(name, work);
  }

  private Later<Data> send(Data document) {
    return teacher.send(document).then(stored -> sent = Message.of("class.sent"));
  }

  private void chooseLesson() {
    run(
        "choose",
        () -> page.life.call(LessonProtocol.LIST).then(all -> offer(all.children("lessons"))));
  }

  private void offer(List<Data> lessons) {
    Dialog dialog = page.passingDialog("class.sendLesson");
    View list = View.of("div.stack.class-lessons");
    for (Data lesson : lessons) {
      Runnable send =
          () -> {
            dialog.close();
            run("send", () -> send(lesson));
          };
      String title = lesson.text("title");
      list.add(
          Controls.plainButton("button", send)
              .text(title.isEmpty() ? Texts.of("class.untitled") : title));
    }
    dialog.add(list).open();
  }

  private void askToEnd() {
    page.confirm(
        "class.end",
        Message.of("class.end.text"),
        () -> teacher.api.delete("").then(erased -> ended.run()));
  }

  private Message status() {
    Message problem =
        teacher.problem() == null && !page.isPanelShowing()
            ? teacher.attempt.problem()
            : teacher.problem();
    Data projected = teacher.projected();
    if (problem != null) {
      return problem;
    }
    if (projected != null) {
      String key = teacher.isProjectorWaiting() ? "class.projector.waiting" : "class.projector";
      return Message.of(key, projected.text("nickname"));
    }
    return Message.of("class.seat", seat.code(), headcount());
  }

  private Message headcount() {
    int count = teacher.pupils().size();
    return Message.of(count > 1 ? "class.pupils" : "class.pupils." + count, count);
  }

  private @Nullable Message collection() {
    int asked = teacher.view().integer("collections");
    int answered = 0;
    int boards = 0;
    for (Data pupil : teacher.pupils()) {
      answered += pupil.integer("collected") == asked && pupil.integer("work") > 0 ? 1 : 0;
      boards += pupil.integer("work");
    }
    if (asked > 0) {
      return Message.of("class.collected", answered, teacher.pupils().size());
    }
    return boards == 0 ? null : Message.of("class.workCount", boards);
  }

  /** The secret is in the fragment, which a browser sends to no server. */
  private String keyLink() {
    return code.root() + seat.query() + ClassroomFeature.KEY + seat.secret();
  }

  private String expiry() {
    String time = teacher.view().text("expires");
    return time.isEmpty() ? "" : Texts.dateAndTime(JSDate.parse(time));
  }
}
