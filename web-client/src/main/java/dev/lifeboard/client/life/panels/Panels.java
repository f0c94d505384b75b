package dev.lifeboard.client.life.panels;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.life.analyse.AnalyseTab;
import dev.lifeboard.client.life.boards.MyBoardsSection;
import dev.lifeboard.client.life.bridge.LifeGuest;
import dev.lifeboard.client.life.bridge.LifeHost;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.LibrarySection;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.ui.View;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.xml.Node;

/**
 * Assembles the Patterns and Analyse tabs, and keeps them in step with the page that hosts them.
 */
public final class Panels implements LifeGuest {
  private final LifeHost host;
  private final List<View> roots = new ArrayList<>();
  private final AnalyseTab analyse;
  private String language = Texts.language();

  private Panels(LifeHost host, Library library) {
    this.host = host;
    LifeLink life = new LifeLink(host);
    analyse = new AnalyseTab(life, library);
    mountTab("life.patterns", patternsTab(life, library));
    mountTab("life.analyse", analyse.view());
    View layer = analyse.layer();
    layer.onRender(Theme::follow);
    layer.onRender(() -> followLanguage(library));
    mount(layer, host.board().getParentNode());
    Redraw.with(() -> roots.forEach(View::render));
  }

  /** The promise of the tabs, which is kept once their words and the library have come. */
  @JSExport
  public static JSPromise<LifeGuest> startPanels(LifeHost host) {
    View.prefixIds("p");
    Texts.include("panels");
    Library library = new Library();
    return new JSPromise<>(
        (started, failed) ->
            Texts.load(host.language())
                .chain(texts -> library.load())
                .then(loaded -> started.accept(new Panels(host, library)))
                .otherwise(why -> failed.accept(Data.create())));
  }

  private static View patternsTab(LifeLink life, Library library) {
    List<String> shelves = List.of("library", "mine");
    String[] chosen = {shelves.get(0)};
    return View.of(
        "div.patterns",
        Controls.segmented("patterns.shelf", shelves, () -> chosen[0], shelf -> chosen[0] = shelf),
        new LibrarySection(life, library).view().visible(() -> chosen[0].equals("library")),
        new MyBoardsSection(life).view().visible(() -> chosen[0].equals("mine")));
  }

  private void followLanguage(Library library) {
    if (!language.equals(host.language())) {
      language = host.language();
      Texts.load(language).chain(texts -> library.load());
    }
  }

  private void mountTab(String key, View content) {
    mount(content.visible(() -> host.isShowing(key)), host.tab(key));
  }

  private void mount(View root, Node parent) {
    parent.appendChild(root.element());
    roots.add(root);
  }

  @Override
  public void render() {
    Redraw.request();
  }

  @Override
  public void hear(Data frame) {
    analyse.hear(frame);
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Data camera) {
    Theme.follow();
    analyse.draw(context, Camera.from(camera));
  }

  @Override
  public void press(String key) {
    analyse.press(key);
    Redraw.request();
  }
}
