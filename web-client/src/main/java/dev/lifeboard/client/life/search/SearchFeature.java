package dev.lifeboard.client.life.search;

import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.ObjectTally;
import dev.lifeboard.client.ui.SymmetrySelect;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.search.Fate;
import dev.lifeboard.engine.search.SearchResult;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Assembles the Search tab. */
public final class SearchFeature {
  private final Library library;
  private final SoupOpener opener;

  private SearchFeature(FeatureScript script, LifeLink life, Library library) {
    this.library = library;
    opener = new SoupOpener(life);
    SearchControls controls = new SearchControls(life, opener);
    script.show(
        View.of(
            "div.groups.search-tab",
            controls.view(),
            new CatagolueSection(opener, controls::search).view(),
            new FindTable<>(controls::search, SearchResult::unsettled, this::fateRow)
                .view("search.unsettled"),
            new FindTable<>(controls::search, SearchResult::objects, this::objectRow)
                .view("search.objects")));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    Library library = new Library();
    SymmetrySelect.includeWords();
    return new FeatureScript(host)
        .alsoLoading(library::load)
        .start(script -> new SearchFeature(script, new LifeLink(host), library));
  }

  private FindRow objectRow(StoredSearch search, String apgcode) {
    ObjectTally sort = new ObjectTally(search.example(apgcode), library);
    return new FindRow(opener, search.result().soups(), apgcode)
        .describe(sort.rows(), sort::name, () -> Texts.of(sort.behaviour()));
  }

  private FindRow fateRow(StoredSearch search, Fate fate) {
    return new FindRow(opener, search.result().soups(), "")
        .describe("", () -> Texts.of(fate.describe()), () -> outputOf(search, fate));
  }

  private String outputOf(StoredSearch search, Fate fate) {
    List<String> parts = new ArrayList<>();
    fate.output()
        .forEach(
            (apgcode, count) ->
                parts.add(
                    count + " × " + new ObjectTally(search.example(apgcode), library).name()));
    return String.join(", ", parts);
  }
}
