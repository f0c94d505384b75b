package dev.lifeboard.client.feature;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.ui.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.xml.Node;

/**
 * The feature's own end: it loads its words, renders its views, and follows the page's language and
 * theme.
 */
public final class FeatureScript implements Feature {
  private final FeatureHost host;
  private final List<View> roots = new ArrayList<>();
  private final Map<String, Runnable> actions = new HashMap<>();
  private Supplier<Later<?>> loadMore = () -> Later.of(true);
  private String language;

  public FeatureScript(FeatureHost host) {
    this.host = host;
    language = host.language();
    View.prefixIds(host.name());
    Texts.include(host.name());
  }

  /** Has something else that is in the person's language fetched with the messages. */
  public FeatureScript alsoLoading(Supplier<Later<?>> more) {
    loadMore = more;
    return this;
  }

  /** Builds the feature once its words have come. A feature's {@code startFeature} returns this. */
  public JSPromise<Feature> start(Consumer<FeatureScript> build) {
    return new JSPromise<>(
        (started, failed) ->
            loadWords()
                .then(
                    loaded -> {
                      Theme.follow();
                      build.accept(this);
                      Redraw.with(this::renderRoots);
                      started.accept(this);
                    })
                .otherwise(why -> failed.accept(host)));
  }

  /** Fills the host's panel. */
  public void show(View content) {
    mount(content.visible(() -> host.isShowing()).behind(""), host.panel());
  }

  public void mount(View root, Node parent) {
    parent.appendChild(root.element());
    roots.add(root);
  }

  /** A new, closed dialog. */
  public Dialog dialog(String titleKey) {
    Dialog dialog = new Dialog(titleKey);
    mount(dialog.view(), HTMLDocument.current().querySelector(".app"));
    return dialog;
  }

  /** Says what the button or shortcut with this message key does. */
  public void on(String key, Runnable action) {
    actions.put(key, action);
  }

  @Override
  public void render() {
    Redraw.request();
  }

  @Override
  public void press(String key) {
    Objects.requireNonNull(actions.get(key), key).run();
    Redraw.request();
  }

  private void renderRoots() {
    Theme.follow();
    if (!language.equals(host.language())) {
      language = host.language();
      loadWords();
    }
    roots.forEach(View::render);
  }

  private Later<?> loadWords() {
    return Texts.load(language).chain(texts -> loadMore.get().map(more -> true));
  }
}
