package dev.lifeboard.client.life.post;

import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.format.Limits;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.script.Script;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** Edits the name, author and comments, and says what is wrong with a script as it is typed. */
final class WordsDialog {
  private final Words words;
  private final Dialog dialog;
  private final HTMLTextAreaElement comments;
  private String name = "";
  private String author = "";
  private List<Message> warnings = List.of();

  WordsDialog(FeatureScript feature, Words words) {
    this.words = words;
    View box =
        View.of("textarea.pasted")
            .attr("rows", "9")
            .attr("spellcheck", "false")
            .attr("maxlength", Integer.toString(Limits.COMMENTS))
            .on("input", event -> check());
    comments = (HTMLTextAreaElement) box.element();
    dialog = feature.dialog("post.edit");
    dialog.view().styled("wide");
    dialog.add(
        PostFeature.captioned(new Field("post.name", () -> name, typed -> name = typed)),
        PostFeature.captioned(new Field("post.author", () -> author, typed -> author = typed)),
        View.of("div.stack", View.of("label").attr("for", box.id()).say("post.comments"), box),
        Controls.problem(() -> warnings.isEmpty() ? null : warnings.get(0)),
        Controls.button("post.save", this::save).styled("primary"));
  }

  void open() {
    name = words.held().name;
    author = words.held().author;
    comments.setValue(String.join("\n", words.held().comments()));
    check();
    dialog.open();
  }

  private void check() {
    warnings = Script.of(lines()).warnings();
  }

  private List<String> lines() {
    String text = comments.getValue();
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = text.indexOf('\n', start);
      lines.add(text.substring(start, end < 0 ? text.length() : end));
      start = end < 0 ? text.length() : end + 1;
    }
    return lines;
  }

  private void save() {
    words.change(name, author, lines());
    dialog.close();
  }
}
