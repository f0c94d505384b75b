package dev.lifeboard.client.life.lesson.screen;

import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.analysis.CellFate;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeRule;

/** What Why? says of one cell, under a heading that places it. */
record Explanation(Message heading, CellFate fate, Rule rule) {
  /** A wider neighbourhood would be too small to see. */
  private static final int MAX_PICTURED_RANGE = 3;

  /** Life's own rules have been told in words, so only others are quoted in B and S. */
  String text() {
    String text = Texts.of("lesson.why.fate", fate.situation(), fate.outcome());
    return rule.equals(LifeRule.LIFE) ? text : text + " " + Texts.of(fate.reason());
  }

  /** The cell among its neighbours, and the words. */
  View[] views() {
    int side = 2 * rule.range() + 1;
    View picture =
        View.of("span.surroundings").attr("aria-hidden", "true").style("--side", () -> "" + side);
    byte[] states = fate.surroundings();
    int[] weights = fate.weights();
    for (int at = 0; rule.range() <= MAX_PICTURED_RANGE && at < states.length; at++) {
      boolean alive = states[at] != 0 && rule.isAlive(states[at] & 0xFF);
      String part = at == states.length / 2 ? "cell" : weights[at] != 0 ? "neighbour" : "other";
      picture.add(View.of("span").attr("data-why", part).attr("data-alive", "" + alive));
    }
    View words =
        View.of(
            "span", View.of("strong").say(() -> heading), View.of("span").text(() -> " " + text()));
    return new View[] {picture, words};
  }
}
