package dev.lifeboard.client.life.post;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.bridge.ScriptView;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.PackedMetadata;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.ScriptEditor;
import dev.lifeboard.engine.script.Shot;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Makes a board into a post: its words, its labels, and its text for the forum. */
public final class PostFeature {
  private final LifeLink life;
  private final Words words;
  private final FileLink files = new FileLink();
  private @Nullable Message outcome;

  private PostFeature(FeatureScript feature, LifeLink life) {
    this.life = life;
    words = new Words(life);
    WordsDialog dialog = new WordsDialog(feature, words);
    feature.show(
        View.of(
                "div.stack",
                Controls.button("post.edit", "pencil", dialog::open),
                new LabelSection(life, words).view(),
                Controls.button("post.copy", "copy", this::copy),
                View.of("p.hint").attr("role", "status").say(() -> outcome))
            .watch(
                () -> life.status().report().metadata,
                number -> {
                  outcome = null;
                  words.fetch();
                }));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    Texts.include(Texts.FORMATS);
    return new FeatureScript(host).start(feature -> new PostFeature(feature, new LifeLink(host)));
  }

  static View captioned(Field field) {
    field.input().attr("maxlength", "200");
    return View.of("div.stack.post-field", field.caption(), field.view());
  }

  private void copy() {
    outcome = null;
    Later<String> text =
        life.call(LifeProtocol.BOARD)
            .chain(board -> files.call(FileProtocol.FORUM_POST, withView(board.file)))
            .map(post -> post.stringValue());
    Browser.copy(text)
        .then(copied -> outcome = Message.of("post.copied"))
        .otherwise(why -> outcome = why);
  }

  /** A label shows only near its own zoom, so labels without a view get the present one. */
  private PackedFile withView(PackedFile file) {
    PackedMetadata held = file.metadata;
    Script script = Script.of(held.comments());
    if (held.scriptFrame != null && !script.marks().isEmpty() && !script.hasView()) {
      Shot view = new ScriptView(life.state().camera.unpack(), held.scriptFrame.unpack()).shot();
      file.metadata =
          PackedMetadata.of(
              held.name, held.author, ScriptEditor.withView(held.comments(), view), List.of());
      file.metadata.scriptFrame = held.scriptFrame;
    }
    return file;
  }
}
