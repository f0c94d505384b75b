package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.worker.Wire;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Asks the board's worker what comes next, and holds its answer. That rides on each frame, so it is
 * always about the generation on show.
 */
final class NextGenerationRequest {
  private final LifeLink life;
  private boolean changes;
  private @Nullable Cell cell;
  private boolean asking;
  private Data frame = Data.create();

  NextGenerationRequest(LifeLink life) {
    this.life = life;
  }

  /** The frame on show, with the "changes" and the "fate" that were "wanted" of it. */
  Data frame() {
    return frame;
  }

  void wantChanges(boolean wanted) {
    if (wanted != changes) {
      changes = wanted;
      ask();
    }
  }

  void wantFateOf(@Nullable Cell wanted) {
    if (!Objects.equals(wanted, cell)) {
      cell = wanted;
      ask();
    }
  }

  /** A worker that was restarted has forgotten the order, and is told again. */
  void hear(Data shown) {
    frame = shown;
    if (!shown.child("wanted").json().equals(order().json())) {
      ask();
    }
  }

  private Data order() {
    Data order = changes ? Data.create().put("changes", true) : Data.create();
    return cell == null ? order : order.put("cell", Wire.of(cell.box()));
  }

  /**
   * One order at a time, so that a quick pointer builds no queue: the next frame sends the last.
   */
  private void ask() {
    if (!asking) {
      asking = true;
      life.call("forecast", order()).always(() -> asking = false);
    }
  }
}
