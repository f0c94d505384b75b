package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Assembles the Analyse tab, and what its parts show over the board. */
public final class AnalyseTab {
  private final NextGenerationRequest outlook;
  private final IdentifySection identify;
  private final CensusSection census;
  private final CensusOutlines outlines;
  private final WhyTool why;
  private final BirthDeathMarks marks;

  public AnalyseTab(LifeLink life, Library library) {
    outlook = new NextGenerationRequest(life);
    identify = new IdentifySection(life, library);
    census = new CensusSection(life, library);
    outlines = new CensusOutlines(life, library, census);
    why = new WhyTool(life, outlook);
    marks = new BirthDeathMarks(outlook);
  }

  public View view() {
    View next = Controls.section("analyse.next", why.control(), marks.control());
    return View.of("div.groups.analyse", identify.view(), next, census.view());
  }

  /** Lies over the board. It is rendered whichever tab is on show, so it keeps the parts going. */
  public View layer() {
    return View.of("div.callouts", outlines.label(), why.card())
        .onRender(identify::follow)
        .onRender(census::follow)
        .onRender(why::follow);
  }

  public void hear(Data frame) {
    outlook.hear(frame);
  }

  public void draw(CanvasRenderingContext2D context, Camera camera) {
    outlines.draw(context, camera);
    why.draw(context, camera);
    marks.draw(context, camera);
  }

  /** Does what the shortcut with this description does. */
  public void press(String key) {
    switch (key) {
      case "life.identify" -> identify.start();
      case "life.census" -> census.toggle();
      case "life.why" -> why.toggle();
      default -> marks.toggle();
    }
  }
}
