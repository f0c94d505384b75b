package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.format.Limits;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A run of a board as frames. Unless their number is chosen it is one period of what repeats, and
 * then its last frame leads into its first as any other leads into the next, trails included.
 */
public final class Film {
  private static final int USUAL_FRAMES = 60;
  private static final Motion STILL = new Motion(1, 0, 0);

  private final UniverseFactory universes;
  private final BigInteger firstGeneration;
  private final Loop run;
  private final boolean found;
  private final boolean ignoresEdges;

  /** Whether the cells after the last frame are those of the first. */
  private final boolean repeats;

  private final int frames;

  /** The generations from the first frame to the one after the last. */
  private final BigInteger span;

  private final int rate;
  private final Framing framing;
  private final CellColours colours;
  private final @Nullable Ages ages;
  private @Nullable InteractiveUniverse universe;
  private int next;

  /** The picture in which a run is shown, with room for a post's marks. */
  private record Framing(Loop run, PostMarks marks, Region region, Layout layout) {
    static Framing of(PatternFile file, Loop run, FigureStyle style) {
      // A ship may have flown on since it was posted, and its marks go with it.
      BigInteger flown = run.start().generation().subtract(file.board().generation());
      Region posted = run.region().moved(run.motion(), flown.negate());
      PostMarks marks = new PostMarks(file, posted, style);
      Region region = run.area() != null ? posted : marks.around(posted, file.board().generation());
      boolean framed = run.area() == null && run.start().topology().hasEdges();
      return new Framing(
          run, marks, region.moved(run.motion(), flown), new Layout(region, 1, 0, framed, style));
    }

    Panel after(BigInteger generations) {
      return new Panel(
          layout, 0, region.moved(run.motion(), generations), run.start().topology(), run.area());
    }
  }

  /**
   * Plans a film from a file's board on, which may mean running it for a while.
   *
   * @param chosen the cells to show, or null for the whole board
   */
  public Film(
      PatternFile file,
      @Nullable Box chosen,
      FigureStyle style,
      Pace pace,
      UniverseFactory universes) {
    this.universes = universes;
    Board board = file.board();
    firstGeneration = board.generation();
    Box area = Figure.onField(chosen, board.topology());
    LoopFinder finder =
        new LoopFinder(
            universes,
            tried -> Framing.of(file, tried, style).after(BigInteger.ZERO).samples.area());
    Loop loop = pace.frames() > 0 ? null : finder.find(board, area);
    found = loop != null;
    ignoresEdges =
        loop != null && !loop.start().topology().equals(board.topology()) && finder.grows(loop);
    if (loop != null) {
      BigInteger period = BigInteger.valueOf(loop.motion().period());
      int steps = period.divide(period.gcd(pace.step())).intValue();
      frames = Math.min(Pace.MOST_FRAMES, steps);
      span = pace.step().multiply(BigInteger.valueOf(steps));
    } else {
      frames = pace.frames() > 0 ? pace.frames() : USUAL_FRAMES;
      span = pace.step().multiply(BigInteger.valueOf(frames));
    }
    rate = pace.rateFor(frames, board.rule());
    run =
        loop != null
            ? loop
            : new Loop(
                board,
                STILL,
                area != null ? Region.of(area, board.rule().geometry()) : reach(board),
                area);
    framing = Framing.of(file, run, style);
    colours = new CellColours(board.rule(), style.palette());
    Samples first = framing.after(BigInteger.ZERO).samples;
    ages =
        pace.trails() && colours.canAge() && first.shrink() == 0 && frames > 1 ? new Ages() : null;
    repeats = found || (ages != null && comesBack(board, first.area()));
  }

  public int frames() {
    return frames;
  }

  /** Frames a second. */
  public int rate() {
    return rate;
  }

  public int width() {
    return framing.layout.width;
  }

  public int height() {
    return framing.layout.height;
  }

  /** The period that was found and filmed, or 0 if it is a plain run. */
  public int period() {
    return found ? run.motion().period() : 0;
  }

  /** Whether a gun or a puffer is filmed on the plane, because it would not last on its field. */
  public boolean ignoresEdges() {
    return ignoresEdges;
  }

  /** The next frame. After the last comes the first again. */
  public Figure nextFrame() {
    if (universe == null && ages != null && repeats) {
      // The end of the film is played first, so that its start has the trails that come before it.
      next = Math.floorMod(-Ages.FRAMES_REMEMBERED, frames);
      for (int unseen = 0; unseen < Ages.FRAMES_REMEMBERED; unseen++) {
        advance();
      }
    }
    return new Figure("", framing.layout, framing.layout, List.of(advance()));
  }

  /** The whole film as a GIF. The listener hears the share that is done. */
  public byte[] gif(Pen.Lender pens, DoubleConsumer progress) {
    GifWriter gif = new GifWriter(width(), height());
    for (int frame = 1; frame <= frames; frame++) {
      gif.addFrame(nextFrame().pixels(pens), (int) Math.rint(100.0 / rate));
      if (gif.size() > Limits.BYTES) {
        throw new InputException("figure.filmTooLarge", Limits.MEGABYTES);
      }
      progress.accept((double) frame / frames);
    }
    return gif.finish();
  }

  private Figure.Part advance() {
    Motion motion = run.motion();
    if (universe == null || next == 0) {
      universe = universes.open(run.start());
      if (ages != null) {
        BigInteger laps = span.divide(BigInteger.valueOf(motion.period()));
        ages.move(
            laps.multiply(BigInteger.valueOf(-motion.dx())),
            laps.multiply(BigInteger.valueOf(-motion.dy())));
      }
    }
    InteractiveUniverse running = universe;
    BigInteger elapsed = elapsedAt(next);
    next = (next + 1) % frames;
    running.advance(run.start().generation().add(elapsed).subtract(running.generation()));
    Panel panel = framing.after(elapsed);
    byte[] samples = panel.samples.of(running.rule(), running::draw);
    int[] cells =
        ages != null
            ? colours.ofAges(ages.after(panel.samples, samples))
            : colours.of(samples, panel.samples.shrink());
    return new Figure.Part(
        new PanelPainter(panel, cells),
        framing.marks.isEmpty() ? null : marksAt(elapsed, panel, running.population()),
        "");
  }

  /** A ship's marks stand still beside it, since any that it left behind would jump back. */
  private Consumer<Pen> marksAt(BigInteger elapsed, Panel panel, BigInteger population) {
    boolean moves = run.motion().moves();
    Panel seen = moves ? framing.after(firstGeneration.subtract(run.start().generation())) : panel;
    return pen ->
        framing.marks.draw(
            pen, seen, moves ? firstGeneration : firstGeneration.add(elapsed), population);
  }

  private BigInteger elapsedAt(int frame) {
    return span.multiply(BigInteger.valueOf(frame)).divide(BigInteger.valueOf(frames));
  }

  /** All that the cells reach in the frames of a plain run. */
  private Region reach(Board board) {
    Region reach = Region.showing(board);
    if (!board.topology().isFinite()) {
      Universe ahead = universes.open(board);
      for (int frame = 1; frame < frames; frame++) {
        ahead.advance(elapsedAt(1));
        reach = reach.union(Region.around(ahead));
      }
    }
    return reach.padded(board.topology());
  }

  private boolean comesBack(Board board, Box sight) {
    Universe ahead = universes.open(board);
    ahead.advance(span);
    return ahead.snapshot().cells().cropped(sight).equals(board.cells().cropped(sight));
  }
}
