package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.protocol.life.FateReport;
import dev.lifeboard.client.protocol.life.Forecast;
import dev.lifeboard.client.protocol.life.ForecastRequest;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.analysis.NextGeneration;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.split.SplitPoint;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** Adds to each frame what the page has asked to know about the generation after it. */
final class ForecastCommands {
  private final LiveBoard board;
  private ForecastRequest wanted = ForecastRequest.of(/* changes= */ false, null);

  ForecastCommands(LiveBoard board) {
    this.board = board;
  }

  void register(WorkerHost host, FramePublisher publisher) {
    host.on(LifeProtocol.FORECAST, order -> want(order, publisher));
  }

  /** A split point too, so that a failed fetch refuses the command and cannot fail a frame. */
  @SplitPoint(SplitPoint.REST)
  private void want(ForecastRequest order, FramePublisher publisher) {
    wanted = order;
    publisher.refresh();
  }

  Forecast of(Raster shown, Viewport viewport) {
    return wanted.changes || wanted.cell != null
        ? workOut(shown, viewport)
        : Forecast.of(wanted, null, null);
  }

  @SplitPoint(SplitPoint.REST)
  private Forecast workOut(Raster shown, Viewport viewport) {
    Int8Array changes =
        wanted.changes && viewport.shrink() == 0
            ? Int8Array.fromJavaArray(forecast(shown.area()).changes())
            : null;
    return Forecast.of(wanted, changes, wanted.cell == null ? null : fateOf(wanted.cell.unpack()));
  }

  private @Nullable FateReport fateOf(Box cell) {
    NextGeneration forecast = forecast(cell);
    if (!forecast.onField(0, 0)) {
      return null;
    }

    return FateReport.of(board.rule(), forecast.fate(0, 0), forecast.inverted());
  }

  private NextGeneration forecast(Box area) {
    return new NextGeneration(
        board.rule(), board.topology(), board.generation(), board::draw, area);
  }
}
