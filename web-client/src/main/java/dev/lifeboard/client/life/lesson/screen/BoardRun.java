package dev.lifeboard.client.life.lesson.screen;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.FlashDetector;
import dev.lifeboard.client.canvas.FlashGuard;
import dev.lifeboard.client.protocol.lesson.AdvanceRequest;
import dev.lifeboard.client.protocol.lesson.CheckRequest;
import dev.lifeboard.client.protocol.lesson.RunProtocol;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.lesson.BuildChecker;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.lesson.Verdict;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** Plays a step's board, which a worker advances, and has that worker check it. */
final class BoardRun {
  private static final int FASTER = 5;
  private static final int FRAMES_A_SECOND = 30;

  /** Slow enough that nothing can flash. */
  private static final int SAFE_SPEED = 2;

  private final LazyWorker worker = new LazyWorker("analysis-worker");
  private final Runnable moved;
  private FlashDetector flashes = new FlashDetector();
  private Board board;
  private Box view;
  private boolean playing;
  private boolean flashing;
  private boolean busy;
  private int end;

  /** Counts commands, so that the late answer to an earlier one is ignored. */
  private int turn;

  boolean fast;
  @Nullable Message problem;

  /** The listener hears each generation that is reached, and each pause. */
  BoardRun(Step step, Runnable moved) {
    this.moved = moved;
    board = step.board();
    view = step.view();
    // Fetched now, so that the first Play is prompt and a dropped connection stops nothing.
    worker.link();
  }

  Board board() {
    return board;
  }

  int generation() {
    return board.generation().intValue();
  }

  boolean isPlaying() {
    return playing;
  }

  /** Shows a board, paused. */
  void reset(Board start, Box shown) {
    stop();
    board = start;
    view = shown;
    problem = null;
    flashing = false;
    flashes = new FlashDetector();
  }

  void pause() {
    stop();
    moved.run();
  }

  /** Presses that come faster than the worker's answers add up. */
  void step() {
    seek((busy && !playing ? end : generation()) + 1);
  }

  /** Goes on at once to a later generation. */
  void seek(int generation) {
    stop();
    end = generation;
    advance(generation - generation(), 0);
  }

  /** Plays until this generation. */
  void playTo(int generation) {
    stop();
    playing = true;
    end = generation;
    playOn();
  }

  Later<Verdict> check(Step step, Board start) {
    return worker
        .link()
        .call(RunProtocol.CHECK, CheckRequest.of(step, start))
        .map(report -> report.unpack());
  }

  /** Ends the worker, and whatever it is doing. */
  void close() {
    stop();
    worker.stop();
  }

  private void stop() {
    turn++;
    playing = false;
    busy = false;
  }

  /** A larger view plays faster, as what happens in it takes longer. */
  private int speed() {
    int side = view.width().max(view.height()).intValue();
    int usual = side <= 9 ? 3 : side <= 15 ? 6 : side <= 80 ? 20 : 40;
    return flashing ? SAFE_SPEED : fast ? FASTER * usual : usual;
  }

  private void playOn() {
    int stride = (speed() + FRAMES_A_SECOND - 1) / FRAMES_A_SECOND;
    advance(Math.min(stride, end - generation()), 1000 * stride / speed());
  }

  private void advance(int generations, int millis) {
    int mine = turn;
    double due = Performance.now() + millis;
    busy = true;
    worker
        .link()
        .call(RunProtocol.ADVANCE, AdvanceRequest.of(board, generations))
        .then(
            file -> {
              if (mine == turn) {
                reach(file.unpack().board(), due);
              }
            })
        .otherwise(
            why -> {
              if (mine == turn) {
                problem = why;
                pause();
              }
            });
  }

  private void reach(Board next, double due) {
    board = next;
    busy = false;
    double area = view.width().multiply(view.height()).doubleValue();
    flashing |=
        flashes.see(next.cells().cropped(view).roughPopulation() / area, Performance.now())
            && !FlashGuard.isFlashingAllowed();
    if (next.cells().roughPopulation() > BuildChecker.MAX_POPULATION) {
      problem =
          Message.of("lesson.verdict.tooLarge", BigInteger.valueOf(BuildChecker.MAX_POPULATION));
    }
    playing &= generation() < end && problem == null && !next.cells().isEmpty();
    moved.run();
    int mine = turn;
    Window.setTimeout(
        () -> {
          if (mine == turn && playing) {
            playOn();
          }
        },
        (int) Math.max(0, due - Performance.now()));
  }
}
