package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.analysis.CellFate;
import dev.lifeboard.engine.analysis.NextGeneration;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import org.teavm.jso.typedarrays.Int8Array;

/** Adds to each frame what the page has asked to know about the generation after it. */
final class ForecastCommands {
  private final LiveBoard board;
  private Data wanted = Data.create();

  ForecastCommands(LiveBoard board) {
    this.board = board;
  }

  /** The order asks for the "changes" in view, and for the fate of a "cell". */
  void register(WorkerHost host, FramePublisher publisher) {
    publisher.addToFrames(this::report);
    host.on(
        "forecast",
        order -> {
          wanted = order;
          publisher.refresh();
        });
  }

  private void report(Raster shown, Data frame) {
    frame.put("wanted", wanted);
    if (wanted.flag("changes") && frame.integer("shrink") == 0) {
      frame.put("changes", Int8Array.fromJavaArray(forecast(shown.area()).changes()));
    }
    if (wanted.has("cell")) {
      NextGeneration forecast = forecast(Wire.box(wanted.child("cell")));
      if (forecast.onField(0, 0)) {
        CellFate fate = forecast.fate(0, 0);
        Data cell = Data.create().put("block", fate.block()).put("state", fate.state());
        frame.put("fate", cell.put("inverted", forecast.inverted()));
      }
    }
  }

  private NextGeneration forecast(Box area) {
    return new NextGeneration(
        board.rule(), board.topology(), board.generation(), board::draw, area);
  }
}
