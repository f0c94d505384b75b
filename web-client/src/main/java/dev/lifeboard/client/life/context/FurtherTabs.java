package dev.lifeboard.client.life.context;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.HandTool;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.life.bridge.LifeGuest;
import dev.lifeboard.client.life.bridge.LifeHost;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Adds the Patterns and Analyse tabs, and fetches their script when one is first wanted. */
public final class FurtherTabs implements LifeHost {
  private static final String PATTERNS = "life.patterns";
  private static final String ANALYSE = "life.analyse";

  private final LifeContext life;
  private final View patterns = View.of("div");
  private final View analyse = View.of("div");
  private final Tool inspector;
  private Tool toolBefore;
  private @Nullable Later<LifeGuest> guest;

  public FurtherTabs(LifeContext life) {
    this.life = life;
    inspector = new HandTool(life.canvas(), "help");
    toolBefore = life.canvas().tool();
    addTab(PATTERNS, patterns);
    addTab(ANALYSE, analyse);
    addShortcut("I", "life.identify");
    addShortcut("C", "life.census");
    addShortcut("W", "life.why");
    addShortcut("M", "life.marks");
  }

  private void addTab(String key, View content) {
    life.shell().panel().addTab(key, content);
    life.shell().stage().watch(() -> isShowing(key), shown -> loadIf(shown));
  }

  private void loadIf(boolean wanted) {
    if (wanted) {
      load();
    }
  }

  /** A key whose answer is given in the tab brings the tab up. */
  private void addShortcut(String keys, String key) {
    life.shell()
        .shortcuts()
        .add(
            keys,
            key,
            () -> {
              if (keys.equals("I") || keys.equals("C")) {
                life.shell().panel().show(ANALYSE);
              }
              load().then(loaded -> loaded.press(key));
            });
  }

  private Later<LifeGuest> load() {
    Later<LifeGuest> loading = guest;
    if (loading == null) {
      life.shell().notices().dismiss(PATTERNS);
      loading =
          Browser.loadFeature("panels")
              .chain(loaded -> Later.from(start(this), Message.of("browser.unreachable")))
              .map(started -> (LifeGuest) started);
      guest = loading;
      loading.then(this::connect).otherwise(this::fail);
    }
    return loading;
  }

  private void connect(LifeGuest loaded) {
    life.shell().stage().onRender(() -> loaded.render());
    life.simulation().link().on("frame", frame -> loaded.hear(frame));
    life.canvas().addOverlay((context, camera) -> loaded.draw(context, camera.toData()));
  }

  private void fail(Message why) {
    guest = null;
    life.shell().notices().warn(PATTERNS, why, Controls.button("share.retry", this::load));
  }

  @Override
  public HTMLElement tab(String key) {
    return (key.equals(PATTERNS) ? patterns : analyse).element();
  }

  @Override
  public boolean isShowing(String key) {
    return life.shell().panel().isShowing(key);
  }

  @Override
  public void closeSheet() {
    life.shell().panel().closeSheet();
    Redraw.request();
  }

  @Override
  public HTMLElement board() {
    return life.canvas().view().element();
  }

  @Override
  public String language() {
    return Texts.language();
  }

  @Override
  public Data status() {
    return life.status().data();
  }

  @Override
  public Data pointedCell() {
    Cell cell = life.canvas().pointedCell();
    return cell == null ? Data.create() : Wire.of(cell.box());
  }

  @Override
  public boolean isInspecting() {
    return inspector.equals(life.canvas().tool());
  }

  @Override
  public void setInspecting(boolean on) {
    if (on != isInspecting()) {
      Tool next = on ? inspector : toolBefore;
      toolBefore = life.canvas().tool();
      life.canvas().setTool(next);
      Redraw.request();
    }
  }

  @Override
  public void repaint() {
    life.canvas().repaint();
  }

  @Override
  public void call(String command, Data arguments, Callback answer) {
    pass(life.simulation().link().call(command, arguments), answer);
  }

  @Override
  public void document(Callback answer) {
    pass(life.keeper().document(), answer);
  }

  @Override
  public void open(Data document, Callback answer) {
    pass(life.keeper().openDocument(document, document.choice("origin", Origin.values())), answer);
  }

  @Override
  public void stamp(String text) {
    life.editing().stamp(text);
  }

  private static void pass(Later<Data> result, Callback answer) {
    result
        .then(body -> answer.accept(Data.create().put("body", body)))
        .otherwise(problem -> answer.accept(Data.create().put("problem", problem)));
  }

  @JSBody(params = "host", script = "return self.startPanels(host);")
  private static native JSObject start(LifeHost host);
}
