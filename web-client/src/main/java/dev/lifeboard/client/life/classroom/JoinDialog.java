package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.storage.Secrets;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

/** Asks for a code and a nickname, and offers the places that this browser already has. */
final class JoinDialog {
  private final Dialog dialog;
  private final Consumer<Seat> joined;
  private final Attempt attempt = new Attempt();

  /** The same at every try, so that a join whose answer was lost is not made twice. */
  private final String secret = Secrets.create();

  private String code;
  private String nickname = "";

  JoinDialog(ClassPage page, String known, Consumer<Seat> joined) {
    this.joined = joined;
    code = known;
    dialog = page.passingDialog("class.join");
    View problem = attempt.problemView();
    Field codeField =
        new Field("class.code", () -> code, typed -> code = typed).onEnter(this::join);
    Field nameField =
        new Field("class.nickname", () -> nickname, typed -> nickname = typed).onEnter(this::join);
    codeField.input().styled("class-typed").attr("autocapitalize", "characters");
    nameField.input().attr("autocapitalize", "words").attr("enterkeyhint", "go");
    (known.isEmpty() ? codeField : nameField).input().attr("autofocus", "");
    for (Seat seat : Seat.all()) {
      if (!seat.isTeacher() && seat.code().equals(known)) {
        dialog.add(
            Controls.plainButton("button.primary", () -> finish(seat))
                .attr("autofocus", "")
                .say(() -> Message.of("class.continueAs", seat.nickname())));
      }
    }
    boolean returns = Seat.find(known, false) != null;
    dialog.add(
        View.of("div.stack", codeField.caption(), codeField.view()),
        View.of(
            "div.stack",
            nameField.caption(),
            nameField.view(),
            Controls.hint("class.nickname.hint")),
        problem,
        returns
            ? Controls.button("class.join.other", this::join)
            : Controls.button("class.join.go", this::join).styled("primary"));
    dialog.open();
  }

  private void join() {
    String typed = Window.encodeURIComponent(code.replace('/', ' ').replace('.', ' ').trim());
    attempt.run(
        () ->
            typed.isEmpty()
                ? Later.failed(Message.of("class.needsCode"))
                : Http.post(
                        ClassApi.ROOT + "/" + typed + "/pupils",
                        Data.create().put("nickname", nickname),
                        Secrets.headers(secret))
                    .map(ClassApi::accepted)
                    .recover(
                        why ->
                            Later.failed(ClassApi.isGone(why) ? Message.of("class.unknown") : why))
                    .then(
                        answer -> {
                          Seat seat =
                              new Seat(answer.text("code"), secret, answer.text("nickname"));
                          seat.take(answer.text("expires"));
                          finish(seat);
                        }));
  }

  private void finish(Seat seat) {
    dialog.close();
    joined.accept(seat);
  }
}
