package dev.lifeboard.client.life.families;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.SeededRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Offers one rule of each further family by name. Choosing one opens a board that shows it off. */
public final class MoreRulesFeature {
  /** The cells are RLE, and the speed is in generations a second. */
  private record Offer(String id, String rule, int width, int height, String cells, int speed) {
    String rle() {
      return "x = " + width + ", y = " + height + ", rule = " + rule + "\n" + cells + "!";
    }
  }

  /** A clock, and two wires with diodes that face opposite ways. */
  private static final String DIODES =
      "14.2C$9.6C.8C$8.C5.2C$.BA4C.C$C6.C$.6C.C$8.C5.2C$9.5C.9C$14.2C";

  private static final String LOOP =
      ".8B$BAG.AD.ADB$B.6B.B$BGB4.BAB$BAB4.BAB$B.B4.BAB$BGB4.BAB$BA6BA5B$B.GA.GA.G5AB$.13B";

  private static final List<Offer> OFFERS =
      List.of(
          new Offer("history", "LifeHistory:T120,100", 3, 3, ".2A$2A$.A", 30),
          new Offer("wireworld", "WireWorld", 24, 9, DIODES, 10),
          new Offer("ant", "Langtons-Ant:T120,100", 1, 1, "B", 512),
          new Offer("turmite", "LLRR:T120,100", 1, 1, "D", 16_384),
          new Offer("loops", "Langtons-Loops:P140,120", 15, 10, LOOP, 64),
          soup("bosco", "R5,C0,M1,S34..58,B34..45,NM", 200, 160, 50, 20),
          soup("hexagonal", "B2/S34H", 64, 64, 30, 10),
          soup("triangular", "R1,C2,S4-5,B4-6,NL", 120, 60, 30, 10));

  private final LifeLink life;
  private @Nullable Message problem;

  private MoreRulesFeature(FeatureScript script, LifeLink life) {
    this.life = life;
    View list = View.of("div.offers");
    for (Offer offer : OFFERS) {
      View name = View.of("b").say("rules." + offer.id);
      View about = View.of("small").say("rules." + offer.id + ".about");
      list.add(
          Controls.plainButton("offer", () -> open(offer))
              .attr("aria-labelledby", name.id())
              .attr("aria-describedby", about.id())
              .add(name, about));
    }
    script.show(
        View.of("div.stack", Controls.hint("rules.hint"), list, Controls.problem(() -> problem)));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    return new FeatureScript(host)
        .start(script -> new MoreRulesFeature(script, new LifeLink(host)));
  }

  /** Always the same soup, filling a torus. */
  private static Offer soup(String id, String rule, int width, int height, int percent, int speed) {
    SeededRandom random = new SeededRandom(1);
    StringBuilder cells = new StringBuilder();
    for (int at = 1; at <= width * height; at++) {
      cells.append(random.nextInt(100) < percent ? 'A' : '.').append(at % width == 0 ? "$" : "");
    }
    return new Offer(
        id, rule + ":T" + width + "," + height, width, height, cells.toString(), speed);
  }

  private void open(Offer offer) {
    problem = null;
    Data board =
        Data.create()
            .put("pattern", offer.rle())
            .put("settings", Data.create().put("speed", Integer.toString(offer.speed)));
    life.open(board, Origin.PATTERN).otherwise(why -> problem = why);
  }
}
