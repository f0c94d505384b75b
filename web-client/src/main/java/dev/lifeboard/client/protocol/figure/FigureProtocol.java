package dev.lifeboard.client.protocol.figure;

import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Report;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.core.JSNumber;

/** What the analysis worker can be asked to draw. */
public final class FigureProtocol {
  /** The share of a GIF that has been made. */
  public static final Report<JSNumber> PROGRESS = new Report<>("figureProgress");

  /** Gives the file. */
  public static final Command<FigureRequest, FigureReport> MAKE = new Command<>("makeFigure");

  /** Gives the same facts, with a picture that is quick to make and to show. */
  public static final Command<FigureRequest, FigureReport> PREVIEW = new Command<>("previewFigure");

  /** Gives no file: the page then asks for the frames one by one. */
  public static final Command<FigureRequest, FigureReport> BEGIN_VIDEO =
      new Command<>("beginVideo");

  public static final Command<None, ImageData> NEXT_FRAME = new Command<>("nextFrame");

  private FigureProtocol() {}
}
