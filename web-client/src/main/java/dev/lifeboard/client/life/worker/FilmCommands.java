package dev.lifeboard.client.life.worker;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Runs a copy of the board for the page to film, so that filming leaves the board as it is. */
final class FilmCommands {
  private static final double SLICE_MILLIS = 30;

  private final LiveBoard board;
  private @Nullable Board first;
  private @Nullable InteractiveUniverse copy;

  FilmCommands(LiveBoard board) {
    this.board = board;
  }

  void register(WorkerHost host) {
    host.on("film.begin", nothing -> first = board.snapshot());
    host.on("film.rewind", nothing -> copy = board.openApart(requireNonNull(first)));
    host.answer("film.advance", order -> advance(order.big("generations")));
    host.answer("film.frame", camera -> frame(Camera.from(camera).viewport()));
    host.on("film.end", nothing -> end());
  }

  /** Says how many generations are "left" after one slice, and where the cells then are. */
  private Data advance(BigInteger generations) {
    InteractiveUniverse universe = requireNonNull(copy);
    BigInteger done =
        generations.signum() == 0
            ? generations
            : universe.advance(generations, SliceLoop.budget(SLICE_MILLIS));
    Data answer = Data.create().put("left", generations.subtract(done));
    Box bounds = done.equals(generations) ? universe.bounds() : null;
    return bounds == null ? answer : answer.put("bounds", Wire.of(bounds));
  }

  private Data frame(Viewport viewport) {
    InteractiveUniverse universe = requireNonNull(copy);
    Raster raster = viewport.raster();
    universe.draw(raster);
    return new Frame(viewport, raster.samples())
        .toData()
        .put("generation", universe.generation())
        .put("states", universe.rule().states());
  }

  private void end() {
    first = null;
    copy = null;
  }
}
