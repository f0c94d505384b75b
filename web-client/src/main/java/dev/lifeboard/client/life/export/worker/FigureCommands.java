package dev.lifeboard.client.life.export.worker;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.figure.FigureProtocol;
import dev.lifeboard.client.protocol.figure.FigureReport;
import dev.lifeboard.client.protocol.figure.FigureRequest;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.figure.Figure;
import dev.lifeboard.engine.figure.FigureFormat;
import dev.lifeboard.engine.figure.FigureSize;
import dev.lifeboard.engine.figure.FigureStyle;
import dev.lifeboard.engine.figure.Film;
import dev.lifeboard.engine.figure.Generations;
import dev.lifeboard.engine.figure.Pace;
import dev.lifeboard.engine.figure.Palette;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Answers {@link FigureProtocol}. Each order is carried out in one go, and cancelled by ending the
 * worker.
 */
public final class FigureCommands {
  /**
   * A preview is the file itself, unless it has a longer side, or more letters or pixels in all.
   */
  private static final int LONGEST_PREVIEW = 2100;

  private static final int LONGEST_SVG_PREVIEW = 400_000;
  private static final double LARGEST_FILM_PREVIEW = 30e6;

  private final WorkerHost host;
  private final UniverseFactory universes;
  private @Nullable Film video;

  public FigureCommands(WorkerHost host, UniverseFactory universes) {
    this.host = host;
    this.universes = universes;
  }

  public void register() {
    host.answerLater(FigureProtocol.MAKE, order -> make(order, /* preview= */ false));
    host.answerLater(FigureProtocol.PREVIEW, order -> make(order, /* preview= */ true));
    host.answer(FigureProtocol.BEGIN_VIDEO, this::beginVideo);
    host.answer(FigureProtocol.NEXT_FRAME, none -> Images.of(requireNonNull(video).nextFrame()));
  }

  private Later<FigureReport> make(FigureRequest order, boolean preview) {
    FigureStyle style = styleOf(order);
    if (style.format().isFilm()) {
      Film film = filmOf(order);
      double pixels = (double) film.frames() * film.width() * film.height();
      boolean still = preview && (order.reducedMotion || pixels > LARGEST_FILM_PREVIEW);
      return (still ? Images.png(film.nextFrame()) : Later.of(gif(film)))
          .map(made -> report(film, made));
    }
    PatternFile file = order.file.unpack();
    List<Board> boards =
        Generations.reach(file.board(), Generations.parse(order.generations), universes);
    Figure figure = Figure.of(file, boards, areaOf(order), style);
    String svg = style.format() == FigureFormat.SVG ? figure.svg() : "";
    Later<Blob> made;
    if (!svg.isEmpty() && (!preview || svg.length() <= LONGEST_SVG_PREVIEW)) {
      made = Later.of(Browser.blobOf(JSString.valueOf(svg), "image/svg+xml"));
    } else if (preview && Math.max(figure.width(), figure.height()) > LONGEST_PREVIEW) {
      double share = (double) LONGEST_PREVIEW / Math.max(figure.width(), figure.height());
      FigureSize size = new FigureSize(LONGEST_PREVIEW, 0, 0);
      FigureSize both =
          new FigureSize(
              (int) Math.ceil(share * figure.width()), (int) Math.ceil(share * figure.height()), 0);
      made =
          Images.png(
              Figure.of(
                  file,
                  boards,
                  areaOf(order),
                  style.as(FigureFormat.PNG, style.size().height() > 0 ? both : size)));
    } else {
      made = Images.png(figure);
    }
    return made.map(
        blob ->
            FigureReport.of(blob, figure.width(), figure.height(), figure.isShrunken(), 0, 0, 0));
  }

  private FigureReport beginVideo(FigureRequest order) {
    Film film = filmOf(order);
    video = film;
    return report(film, null);
  }

  private Blob gif(Film film) {
    byte[] bytes =
        film.gif(
            Images::drawOver, share -> host.emit(FigureProtocol.PROGRESS, JSNumber.valueOf(share)));
    return Browser.blobOf(Int8Array.fromJavaArray(bytes), "image/gif");
  }

  private Film filmOf(FigureRequest order) {
    Pace pace = Pace.parse(order.frames, order.step, order.rate, order.trails);
    return new Film(order.file.unpack(), areaOf(order), styleOf(order), pace, universes);
  }

  private static FigureReport report(Film film, @Nullable Blob file) {
    FigureReport report =
        FigureReport.of(
            file, film.width(), film.height(), false, film.frames(), film.rate(), film.period());
    report.ignoresEdges = film.ignoresEdges();
    return report;
  }

  private static FigureStyle styleOf(FigureRequest order) {
    FigureFormat format = requireNonNull(FigureFormat.withId(order.format));
    Palette palette = requireNonNull(Palette.named(order.palette));
    return new FigureStyle(
        format, FigureSize.parse(order.size, format), palette, order.grid, order.labels, 0);
  }

  private static @Nullable Box areaOf(FigureRequest order) {
    return order.area == null ? null : order.area.unpack();
  }
}
