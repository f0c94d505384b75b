package dev.lifeboard.client.life.post;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.bridge.ScriptView;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.script.Mark;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.ScriptEditor;
import java.util.List;

/** Lists the labels, and puts a new one on the cell that is pressed. */
final class LabelSection {

  /** The rest are edited in the comments. */
  private static final int MOST_LISTED = 100;

  private final LifeLink life;
  private final Words words;
  private String text = "";
  private boolean placing;

  LabelSection(LifeLink life, Words words) {
    this.life = life;
    this.words = words;
    life.onPress(this::place);
    life.board().addEventListener("keydown", event -> hearKey(Data.asData(event).text("key")));
  }

  View view() {
    View list = View.of("ul.post-labels");
    Field field =
        new Field("post.label", () -> text, typed -> text = typed)
            .onEnter(() -> setPlacing(canPlace()));
    return View.of(
        "div.stack",
        PostFeature.captioned(field),
        Controls.button("post.place", "flag", () -> setPlacing(!isPlacing()))
            .state("aria-pressed", this::isPlacing)
            .enabled(this::canPlace),
        Controls.hint("post.place.hint").visible(this::isPlacing),
        list.watch(() -> words.script().marks(), marks -> fill(list, marks)));
  }

  private void fill(View list, List<Mark> marks) {
    list.clear();
    for (int at = 0, listed = 0; at < marks.size() && listed < MOST_LISTED; at++) {
      int index = at;
      if (marks.get(at).kind() == Mark.Kind.LABEL) {
        listed++;
        list.add(
            View.of(
                "li",
                View.of("span").text(marks.get(at).text("#G", "#P")),
                Controls.iconButton(
                    "post.remove",
                    "trash-2",
                    () ->
                        words.changeComments(
                            ScriptEditor.withoutMark(words.held().comments(), index)))));
      }
    }
  }

  private boolean canPlace() {
    return !text.trim().isEmpty() && words.script().marks().size() < Script.LIMIT;
  }

  /** Taking up another tool ends it. */
  private boolean isPlacing() {
    placing &= life.isInspecting();
    return placing;
  }

  private void setPlacing(boolean on) {
    life.set(PageProtocol.INSPECT, on);
    placing = on;
    if (on) {
      life.call(PageProtocol.CLOSE_SHEET);
      life.board().focus();
    }
  }

  private void hearKey(String key) {
    if (key.equals("Enter")) {
      place();
    } else if (key.equals("Escape") && isPlacing()) {
      setPlacing(false);
    }
  }

  private void place() {
    Cell cell = life.pointedCell();
    if (!isPlacing() || !canPlace() || cell == null) {
      return;
    }
    String said = text.trim();
    Camera camera = life.state().camera.unpack();
    text = "";
    setPlacing(false);
    words
        .frame()
        .then(
            frame ->
                words.changeComments(
                    ScriptEditor.withLabel(
                        words.held().comments(),
                        cell.x().subtract(frame.x()).doubleValue(),
                        cell.y().subtract(frame.y()).doubleValue(),
                        new ScriptView(camera, frame).shot().zoom(),
                        said)));
  }
}
