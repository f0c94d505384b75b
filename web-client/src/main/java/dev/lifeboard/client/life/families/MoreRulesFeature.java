package dev.lifeboard.client.life.families;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.SeededRandom;
import dev.lifeboard.engine.rule.Topology;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Offers one rule of each further family by name. Choosing one opens a board that shows it off. */
public final class MoreRulesFeature {
  /** The start is RLE, and the speed is in generations a second. */
  private record Offer(String id, int speed, Supplier<Later<String>> start) {}

  private final Library library;
  private final LifeLink life;
  private @Nullable Message problem;

  private MoreRulesFeature(FeatureScript script, LifeLink life, Library library) {
    this.life = life;
    this.library = library;
    View list = View.of("div.offers");
    for (Offer offer : offers()) {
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
    Library library = new Library();
    return new FeatureScript(host)
        .start(script -> new MoreRulesFeature(script, new LifeLink(host), library));
  }

  private List<Offer> offers() {
    return List.of(
        new Offer("history", 30, () -> rle("LifeHistory:T120,100", 3, 3, ".2A$2A$.A")),
        new Offer("wireworld", 10, () -> fromLibrary("wire-diodes", Topology.INFINITE)),
        new Offer("ant", 512, () -> rle("Langtons-Ant:T120,100", 1, 1, "B")),
        new Offer("turmite", 16_384, () -> rle("LLRR:T120,100", 1, 1, "D")),
        new Offer("loops", 64, () -> fromLibrary("langtons-loop", Topology.wall(140, 120))),
        new Offer("bosco", 20, () -> soup("R5,C0,M1,S34..58,B34..45,NM", 200, 160, 50)),
        new Offer("hexagonal", 10, () -> soup("B2/S34H", 64, 64, 30)),
        new Offer("triangular", 10, () -> soup("R1,C2,S4-5,B4-6,NL", 120, 60, 30)));
  }

  private Later<String> fromLibrary(String key, Topology field) {
    return library.load().map(all -> Objects.requireNonNull(all.named(key)).rleOn(field));
  }

  private static Later<String> rle(String rule, int width, int height, String cells) {
    return Later.of("x = " + width + ", y = " + height + ", rule = " + rule + "\n" + cells + "!");
  }

  /** Always the same soup, filling a torus. */
  private static Later<String> soup(String rule, int width, int height, int percent) {
    SeededRandom random = new SeededRandom(1);
    StringBuilder cells = new StringBuilder();
    for (int at = 1; at <= width * height; at++) {
      cells.append(random.nextInt(100) < percent ? 'A' : '.').append(at % width == 0 ? "$" : "");
    }
    return rle(rule + ":T" + width + "," + height, width, height, cells.toString());
  }

  private void open(Offer offer) {
    problem = null;
    Data board =
        Data.create().put("settings", Data.create().put("speed", Integer.toString(offer.speed)));
    offer
        .start
        .get()
        .chain(rle -> life.open(board.put("pattern", rle), Origin.PATTERN))
        .otherwise(why -> problem = why);
  }
}
