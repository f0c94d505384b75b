package dev.lifeboard.client.life.lesson.editor;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.lesson.draft.StepDraft;
import dev.lifeboard.client.life.lesson.parts.BoardPicture;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Takes a step's board from the page, and sets which of its cells are shown and pressed. */
final class BoardSection {
  private final LifeLink life;
  private final Form form;

  BoardSection(LifeLink life, Form form) {
    this.life = life;
    this.form = form;
  }

  View view() {
    View picture =
        new BoardPicture(() -> form.step().step(), () -> form.step().board)
            .view()
            .label("editor.picture");
    return Controls.section(
        "editor.board",
        picture,
        Controls.row(
            Controls.button("editor.wider", "plus", () -> form.change(step -> step.widen(1))),
            Controls.button("editor.closer", "minus", () -> form.change(step -> step.widen(-1)))),
        Controls.button(
            "editor.take",
            () ->
                withBoard(
                    board -> form.change(step -> step.use(board, life.status().selection())))),
        Controls.button("editor.put", this::put),
        Controls.hint("editor.board.hint"));
  }

  /** Gives the page's board to an action. */
  void withBoard(Consumer<Board> action) {
    life.call(LifeProtocol.BOARD)
        .map(held -> held.file.unpack().board())
        .then(action)
        .otherwise(form::refuse);
  }

  private void put() {
    Box view = form.step().view;
    life.open(Data.create().put("pattern", Rle.write(form.step().board)), Origin.PATTERN)
        .then(opened -> life.call(PageProtocol.LOOK_AT, PackedBox.of(view)))
        .otherwise(form::refuse);
  }

  /** Four numbers that place a box in the view, and a button that takes the page's selection. */
  View area(
      String key, int longestSide, Function<StepDraft, Box> value, BiConsumer<StepDraft, Box> set) {
    View numbers = View.of("div.four");
    List<String> names = List.of("row", "column", "height", "width");
    for (int at = 0; at < names.size(); at++) {
      int which = at;
      numbers.add(
          form.number(
              "editor.area." + names.get(at),
              () -> 1,
              at < 2 ? Step.MAX_VIEW : longestSide,
              () -> placed(form.step().view, value.apply(form.step()))[which],
              (step, number) -> {
                int[] four = placed(step.view, value.apply(step));
                four[which] = number;
                set.accept(
                    step,
                    Box.of(four[1] - 1, four[0] - 1, four[3], four[2])
                        .translated(step.view.x(), step.view.y()));
              }));
    }
    Runnable select =
        () -> {
          Box selection = life.status().selection();
          if (selection == null) {
            form.refuse(Message.of("editor.noSelection"));
          } else {
            form.change(
                step -> {
                  step.show(step.view.union(selection));
                  set.accept(step, selection);
                });
          }
        };
    return View.of(
        "fieldset.stack",
        View.of("legend").say(key),
        numbers,
        Controls.button("editor.useSelection", "square-dashed", select));
  }

  private static int[] placed(Box view, Box box) {
    return new int[] {
      box.y().subtract(view.y()).intValue() + 1,
      box.x().subtract(view.x()).intValue() + 1,
      box.height().intValue(),
      box.width().intValue()
    };
  }
}
