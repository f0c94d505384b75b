package dev.lifeboard.client.life.worker;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.protocol.life.FilmFrame;
import dev.lifeboard.client.protocol.life.FilmProgress;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.pattern.Board;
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
    host.run(LifeProtocol.BEGIN_FILM, () -> first = board.snapshot());
    host.run(LifeProtocol.REWIND_FILM, () -> copy = board.openApart(requireNonNull(first)));
    host.answer(LifeProtocol.ADVANCE_FILM, generations -> advance(generations.unpack()));
    host.answer(LifeProtocol.FILM_FRAME, camera -> frame(camera.unpack().viewport()));
    host.run(LifeProtocol.END_FILM, this::end);
  }

  private FilmProgress advance(BigInteger generations) {
    InteractiveUniverse universe = requireNonNull(copy);
    BigInteger done =
        generations.signum() == 0
            ? generations
            : universe.advance(generations, SliceLoop.budget(SLICE_MILLIS));
    return FilmProgress.of(
        generations.subtract(done),
        done.equals(generations) ? universe.snapshot().cells().bounds() : null);
  }

  private FilmFrame frame(Viewport viewport) {
    InteractiveUniverse universe = requireNonNull(copy);
    Raster raster = viewport.raster();
    raster.drawMarked(universe.rule(), universe::draw);
    return FilmFrame.of(new Frame(viewport, raster.samples()), universe.generation());
  }

  private void end() {
    first = null;
    copy = null;
  }
}
