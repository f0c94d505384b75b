package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.battle.session.Populations;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Graph;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Colour;

/** Plots both populations over the battle so far; blue's line is dashed. */
final class PopulationGraph {
  private static final int MAX_POINTS = 256;

  /** A young battle grows across the graph rather than being stretched over it. */
  private static final int MIN_GENERATIONS = 100;

  private PopulationGraph() {}

  static View of(BattleModel model) {
    Graph graph = new Graph();
    graph.view().attr("role", "img").attr("aria-label", () -> description(model.game()));
    for (Colour side : new Colour[] {Colour.RED, Colour.BLUE}) {
      graph.plot(side.id(), () -> line(model.game(), side));
    }
    View invitation = Controls.hint("battle.graph.empty");
    return View.of(
        "div.bar-middle", graph.view(), invitation.visible(() -> model.game().generation() == 0));
  }

  private static String description(BattleSession game) {
    return Texts.of(
        "battle.graph", Texts.number(game.generation()), Texts.number(game.populations().peak()));
  }

  private static Graph.Line line(BattleSession game, Colour side) {
    Populations populations = game.populations();
    int least = Math.min(MIN_GENERATIONS, game.start().terms().limit());
    double across = 1.0 / Math.max(least, game.generation());
    double up = 1.0 / Math.max(1, populations.peak());
    int last = populations.size() - 1;
    int stride = 1 + last / MAX_POINTS;
    Graph.Line line = new Graph.Line();
    for (int point = 0; point < last + stride; point += stride) {
      int sample = Math.min(point, last);
      line.to(populations.generation(sample) * across, populations.count(side, sample) * up);
    }
    return line;
  }
}
