package dev.lifeboard.client.life.patterns;

import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Assembles the Patterns tab: the library, and My boards. */
public final class PatternsFeature {
  private static final List<String> LISTS = List.of("library", "mine");

  private String chosen = LISTS.get(0);

  private PatternsFeature(FeatureScript script, LifeLink life, Library library) {
    script.show(
        View.of(
            "div.patterns",
            Controls.segmented("patterns.shelf", LISTS, () -> chosen, list -> chosen = list),
            new LibrarySection(life, library).view().visible(() -> chosen.equals("library")),
            new MyBoardsSection(life)
                .view()
                .visible(() -> chosen.equals("mine"))
                .behind("patterns.shelf.mine")));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    Library library = new Library();
    return new FeatureScript(host)
        .alsoLoading(library::load)
        .start(script -> new PatternsFeature(script, new LifeLink(host), library));
  }
}
