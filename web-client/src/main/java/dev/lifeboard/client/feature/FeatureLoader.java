package dev.lifeboard.client.feature;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Stands for one feature on the page, and fetches it when it is first wanted. */
public final class FeatureLoader implements FeatureHost {
  private static final Message INCOMPLETE = Message.of("worker.incomplete");

  private final String name;
  private final JSObject mode;
  private final Notices notices;
  private final BooleanSupplier showing;
  private final View panel = View.of("div");
  private @Nullable Later<Feature> loading;
  private @Nullable Feature loaded;

  /** It is fetched as soon as its panel is showing. */
  public FeatureLoader(String name, JSObject mode, Notices notices, BooleanSupplier showing) {
    this.name = name;
    this.mode = mode;
    this.notices = notices;
    this.showing = showing;
  }

  /** Has the feature follow this view, which is rendered whenever the page is. */
  public FeatureLoader follow(View page) {
    page.watch(
        showing::getAsBoolean,
        shown -> {
          if (shown) {
            use(feature -> {});
          }
        });
    page.onRender(
        () -> {
          if (loaded != null) {
            loaded.render();
          }
        });
    return this;
  }

  public View view() {
    return panel;
  }

  public void press(String key) {
    use(feature -> feature.press(key));
  }

  /** Fetches it ahead of need, and says nothing if that fails. */
  public Later<Feature> load() {
    Later<Feature> wanted = loading;
    if (wanted == null) {
      wanted =
          Later.from(
                  start(
                      Browser.asset("js/" + name + ".js"),
                      Browser.asset("css/" + name + ".css"),
                      this),
                  INCOMPLETE)
              .map(started -> (Feature) started);
      loading = wanted;
      wanted.then(feature -> loaded = feature).otherwise(why -> loading = null);
    }
    return wanted;
  }

  private void use(Consumer<Feature> action) {
    notices.dismiss(name);
    load()
        .then(action)
        .otherwise(
            why -> notices.warn(name, why, Controls.button("share.retry", () -> use(action))));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String language() {
    return Texts.language();
  }

  @Override
  public HTMLElement panel() {
    return panel.element();
  }

  @Override
  public boolean isShowing() {
    return showing.getAsBoolean();
  }

  @Override
  public JSObject mode() {
    return mode;
  }

  /** Every feature exports the same name, which is taken before another script can run. */
  @JSBody(
      params = {"script", "styles", "host"},
      script =
          "function add(tag, properties) { return new Promise(function (done, failed) {"
              + " document.head.append(Object.assign(document.createElement(tag), properties,"
              + " {onload: function () { done(self.startFeature); }, onerror: failed})); }); }"
              + " return Promise.all([add('script', {src: script}), add('link', {rel: 'stylesheet', href: styles})])"
              + ".then(function (added) { return added[0](host); });")
  private static native JSObject start(String script, String styles, FeatureHost host);
}
