package dev.lifeboard.client.life.analyse.worker;

import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.lesson.AdvanceRequest;
import dev.lifeboard.client.protocol.lesson.RunProtocol;
import dev.lifeboard.client.protocol.lesson.VerdictReport;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.lesson.BuildChecker;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Runs and checks the boards of a lesson, apart from the person's own. */
final class LessonCommands {
  private final UniverseFactory universes;
  private @Nullable Universe running;
  private @Nullable Board reached;

  LessonCommands(WorkerHost host, UniverseFactory universes, Analyser analyser) {
    this.universes = universes;
    BuildChecker checker = new BuildChecker(universes, analyser);
    host.answer(RunProtocol.ADVANCE, this::advance);
    host.answer(
        RunProtocol.CHECK,
        order ->
            VerdictReport.of(
                checker.check(order.goal(), order.file.unpack().board(), order.zone.unpack())));
  }

  private PackedFile advance(AdvanceRequest order) {
    Board board = order.file.unpack().board();
    Universe universe = running != null && board.equals(reached) ? running : universes.open(board);
    running = null;
    for (int done = 0;
        done < order.generations
            && universe.population().doubleValue() <= BuildChecker.MAX_POPULATION;
        done++) {
      universe.advance(BigInteger.ONE);
    }
    running = universe;
    reached = universe.snapshot();
    return PackedFile.of(PatternFile.of(reached));
  }
}
