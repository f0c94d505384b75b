package dev.lifeboard.client.life.help;

import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Writes the Life mode's Help. */
public final class LifeHelpFeature {
  private static final List<String> CONTROLS =
      List.of(
          "run", "speed", "draw", "edit", "rewind", "view", "rule", "field", "start", "goTo",
          "share", "find", "lab");
  private static final List<String> SIGHTS = List.of("still", "oscillators", "gliders", "colours");

  private LifeHelpFeature() {}

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    return new FeatureScript(host).start(script -> script.show(sections()));
  }

  private static View sections() {
    return View.of(
        "div.help",
        Controls.section(
            "help.rules",
            View.of("p").say("help.rules.intro"),
            View.of(
                "div.laws",
                law("help.rules.lonely", "O../.O./...", "O../.../..."),
                law("help.rules.content", "O../.OO/...", "O../.OO/..."),
                law("help.rules.crowded", "O.O/.OO/.O.", "O.O/..O/.O."),
                law("help.rules.born", "O.O/.../.O.", "O.O/.O./.O."))),
        Controls.section("help.controls", Controls.terms("help.controls.", CONTROLS)),
        Controls.section("help.soup", Controls.terms("help.soup.", SIGHTS)),
        Controls.section("help.edges", View.of("p").say("help.edges.text")),
        Controls.section(
            "help.reading",
            View.of(
                "ul",
                Controls.reading(
                    "help.reading.golly", "golly.sourceforge.io/Help/Algorithms/QuickLife.html"),
                Controls.reading("help.reading.eppstein", "ics.uci.edu/~eppstein/ca/"),
                Controls.reading("help.reading.wiki", "conwaylife.com/wiki/"))));
  }

  private static View law(String key, String before, String after) {
    return View.of(
        "figure",
        View.of("div", block(before), Controls.icon("arrow-right"), block(after)),
        View.of("figcaption").say(key));
  }

  /** A 3x3 block whose middle cell is the one in question. */
  private static View block(String rows) {
    View block = View.of("span.block").attr("aria-hidden", "true");
    for (char cell : rows.replace("/", "").toCharArray()) {
      block.add(View.of(cell == 'O' ? "span.alive" : "span"));
    }
    return block;
  }
}
