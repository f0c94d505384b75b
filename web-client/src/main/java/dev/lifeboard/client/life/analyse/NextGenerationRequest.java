package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.life.ForecastRequest;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.json.JSON;

/**
 * Asks the board's worker what comes next, and holds its answer. That rides on each frame, so it is
 * always about the generation on show.
 */
final class NextGenerationRequest {
  private final LifeLink life;
  private boolean changes;
  private @Nullable Cell cell;
  private boolean asking;
  private @Nullable FrameReport frame;

  NextGenerationRequest(LifeLink life) {
    this.life = life;
  }

  /** The frame on show, if one has come yet. */
  @Nullable FrameReport frame() {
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
  void hear(FrameReport shown) {
    frame = shown;
    if (!JSON.stringify(shown.forecast.request).equals(JSON.stringify(order()))) {
      ask();
    }
  }

  private ForecastRequest order() {
    return ForecastRequest.of(changes, cell == null ? null : cell.box());
  }

  /**
   * One order at a time, so that a quick pointer builds no queue: the next frame sends the last.
   */
  private void ask() {
    if (!asking) {
      asking = true;
      life.call(LifeProtocol.FORECAST, order()).always(() -> asking = false);
    }
  }
}
