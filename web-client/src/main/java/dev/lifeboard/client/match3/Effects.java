package dev.lifeboard.client.match3;

import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.match3.Run;
import dev.lifeboard.engine.match3.Step;
import dev.lifeboard.engine.match3.Step.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.css.CSSStyleDeclaration;

/** Throws bursts, points and praise over the grid. The style sheet animates each of them. */
final class Effects {
  private static final int LIFETIME_MILLIS = 1200;
  private static final int DEEPEST_PRAISE = 5;

  private final View layer;
  private @Nullable View lastPraise;

  Effects(View layer) {
    this.layer = layer;
  }

  void celebrate(Step step) {
    View batch = View.of("div");
    if (step.action().removes()) {
      for (Position position : step.focus()) {
        View burst = TileGrid.picture(step.before().at(position)).styled("burst");
        batch.add(placed(burst, position, position));
      }
    }
    for (Run run : step.scored()) {
      List<Position> positions = run.positions();
      Position first = positions.get(0);
      Position last = positions.get(positions.size() - 1);
      if (step.action().removes() && positions.size() > 3) {
        batch.add(
            placed(View.of(run.horizontal() ? "span.beam" : "span.beam.upright"), first, last));
      }
      View points = View.of("span.points").text("+" + Texts.number(run.points(step.depth())));
      batch.add(placed(points, first, last));
    }
    if (step.action() == Action.CLEAR && step.depth() > 1) {
      String praise = Texts.of("match3.praise." + Math.min(step.depth(), DEEPEST_PRAISE));
      praise(batch, praise + " ×" + step.depth());
    }
    if (step.action() == Action.RESHUFFLE) {
      praise(batch, Texts.of("match3.noMoves"));
    }
    layer.add(batch);
    Window.setTimeout(() -> layer.remove(batch), LIFETIME_MILLIS);
  }

  /** Takes the place of any praise that is still on show. */
  private void praise(View batch, String words) {
    if (lastPraise != null) {
      lastPraise.element().setHidden(true);
    }
    lastPraise = View.of("span.praise").text(words);
    batch.add(lastPraise);
  }

  /** Puts a view midway between two cells. */
  private static View placed(View view, Position first, Position last) {
    CSSStyleDeclaration style = view.element().getStyle();
    style.setProperty("--row", "(" + (first.row() + last.row()) + " / 2)");
    style.setProperty("--column", "(" + (first.column() + last.column()) + " / 2)");
    return view;
  }
}
