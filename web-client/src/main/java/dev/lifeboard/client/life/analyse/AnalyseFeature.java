package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Assembles the Analyse tab, and what its parts show over the board. */
public final class AnalyseFeature {
  private AnalyseFeature() {}

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    Library library = new Library();
    return new FeatureScript(host)
        .alsoLoading(library::load)
        .start(script -> assemble(script, new LifeLink(host), library));
  }

  private static void assemble(FeatureScript script, LifeLink life, Library library) {
    NextGenerationRequest next = new NextGenerationRequest(life);
    IdentifySection identify = new IdentifySection(life, library);
    CensusSection census = new CensusSection(life, library);
    CensusOutlines outlines = new CensusOutlines(life, library, census);
    WhyTool why = new WhyTool(life, next);
    BirthDeathMarks marks = new BirthDeathMarks(next);

    script.show(
        View.of(
            "div.groups.analyse",
            identify.view(),
            Controls.section("analyse.next", why.control(), marks.control()),
            census.view()));
    // This lies over the board and is rendered whichever tab is on show, so it keeps the parts
    // going.
    View layer = View.of("div.callouts", outlines.label(), why.card());
    layer.onRender(identify::follow).onRender(census::follow).onRender(why::follow);
    script.mount(layer, life.board().getParentNode());

    life.onFrame(next::hear);
    life.addOverlay(outlines::draw);
    life.addOverlay(why);
    life.addOverlay(marks);
    script.on("feature.identify", identify::start);
    script.on("feature.census", census::toggle);
    script.on("feature.why", why::toggle);
    script.on("feature.marks", marks::toggle);
  }
}
