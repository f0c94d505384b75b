package dev.lifeboard.client.shell;

import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.feature.FeatureLoader;
import dev.lifeboard.client.feature.FindHost;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Opens the command search's dialog, and fetches the features whose controls it lists. */
public final class CommandSearch implements FindHost {
  static final String KEY = "feature.find";

  private final Notices notices;
  private final Dialog dialog;
  private final View box = View.of("input").attr("type", "text").label(KEY);
  private final List<FeatureLoader> features = new ArrayList<>();
  private @Nullable JSObject life;
  private boolean entered;
  private int fetching;
  private boolean incomplete;

  CommandSearch(Shell shell) {
    notices = shell.notices();
    dialog = shell.dialog(KEY);
    FeatureLoader results = new FeatureLoader("find", this, notices, dialog::isOpen);
    dialog.add(View.of("div.field", box), results.follow(shell.stage()).view());
    box.on("keydown", event -> entered = UiEvent.of(event).key().equals("Enter"));
    dialog.view().styled("find").watch(dialog::isOpen, View::renderFindable);
  }

  /** Has it find rules and patterns too, for this {@code LifeHost}. */
  public void lend(JSObject life) {
    this.life = life;
  }

  void include(FeatureLoader feature) {
    features.add(feature);
  }

  /** Another dialog must be answered first. */
  void open() {
    if (HTMLDocument.current().querySelector("dialog[open]") != null) {
      return;
    }
    box().setValue("");
    dialog.open();
    box().focus();
    entered = false;
    incomplete = false;
    for (FeatureLoader feature : features) {
      fetching++;
      feature.load().otherwise(why -> incomplete = true).always(() -> fetching--);
    }
  }

  @Override
  public HTMLInputElement box() {
    return (HTMLInputElement) box.element();
  }

  @Override
  public boolean isEntered() {
    return entered;
  }

  @Override
  public boolean isFetching() {
    return fetching > 0;
  }

  @Override
  public boolean isIncomplete() {
    return incomplete;
  }

  @Override
  public @Nullable JSObject life() {
    return life;
  }

  @Override
  public void close() {
    dialog.close();
  }

  @Override
  public void warn(PackedText problem) {
    notices.warn(KEY, problem.unpack());
  }
}
