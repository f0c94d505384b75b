package dev.lifeboard.engine.figure;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A picture of a board, or a strip of several of its generations, which gives itself as SVG or as
 * pixels. It costs what its pixels cost, however many the cells.
 */
public final class Figure {
  /** Panels show the same place, unless that is this many times as large as any of them needs. */
  private static final int LARGEST_SPREAD = 4;

  private static final int SMALL_REGION = 32;

  /**
   * One panel, and what goes over and under it.
   *
   * @param marks null if there are none
   */
  record Part(PanelPainter cells, @Nullable Consumer<Pen> marks, String caption) {}

  private final String title;
  private final Layout layout;

  /** Gives an SVG its size, which does not change what it holds. */
  private final Layout shown;

  private final List<Part> parts;

  Figure(String title, Layout layout, Layout shown, List<Part> parts) {
    this.title = title;
    this.layout = layout;
    this.shown = shown;
    this.parts = parts;
  }

  /**
   * A panel for each of these generations of a file's board.
   *
   * @param chosen the cells to show, or null for the whole board
   */
  public static Figure of(
      PatternFile file, List<Board> boards, @Nullable Box chosen, FigureStyle style) {
    Topology field = file.board().topology();
    Box area = onField(chosen, field);
    List<Region> regions = new ArrayList<>();
    for (Board board : boards) {
      regions.add(
          area != null
              ? Region.of(area, board.rule().geometry())
              : Region.showing(board).padded(field));
    }
    PostMarks marks = new PostMarks(file, regions.get(0), style);
    if (area == null) {
      regions = aligned(regions, boards, marks);
    }
    boolean strip = boards.size() > 1;
    int letters =
        strip && style.labels()
            ? boards.get(boards.size() - 1).generation().toString().length()
            : 0;
    boolean framed = strip || (area == null && field.hasEdges());
    Layout shown = new Layout(regions.get(0), boards.size(), letters, framed, style);
    Layout layout =
        style.format() == FigureFormat.SVG && style.size().width() > 0
            ? new Layout(
                regions.get(0),
                boards.size(),
                letters,
                framed,
                style.as(FigureFormat.SVG, FigureSize.AUTOMATIC))
            : shown;
    List<Part> parts = new ArrayList<>();
    for (Board board : boards) {
      Panel panel = new Panel(layout, parts.size(), regions.get(parts.size()), field, area);
      Rule rule = board.rule();
      byte[] samples = panel.samples.of(rule, raster -> raster.draw(board.cells(), rule));
      parts.add(
          new Part(
              new PanelPainter(
                  panel,
                  new CellColours(rule, style.palette()).of(samples, panel.samples.shrink())),
              marks.isEmpty()
                  ? null
                  : pen ->
                      marks.draw(
                          pen,
                          panel,
                          board.generation(),
                          board.cells().countedUnder(rule).population()),
              letters > 0 ? board.generation().toString() : ""));
    }
    return new Figure(file.name(), layout, shown, parts);
  }

  /** A field of square cells, with each of some patterns in a colour of its own. */
  public static Figure ofLayers(
      Box field, List<Pattern> layers, List<Integer> colours, FigureStyle style) {
    Region region = Region.of(field, Geometry.SQUARE);
    Layout layout = new Layout(region, 1, 0, /* framed= */ true, style);
    Panel panel = new Panel(layout, 0, region, Topology.INFINITE, field);
    int[] cells = new int[panel.samples.columns() * panel.samples.rows()];
    for (int layer = 0; layer < layers.size(); layer++) {
      Raster raster = panel.samples.emptyRaster();
      layers.get(layer).draw(raster);
      for (int at = 0; at < cells.length; at++) {
        cells[at] = raster.samples()[at] == 0 ? cells[at] : CellColours.OPAQUE | colours.get(layer);
      }
    }
    return new Figure(
        "", layout, layout, List.of(new Part(new PanelPainter(panel, cells), null, "")));
  }

  public int width() {
    return shown.width;
  }

  public int height() {
    return shown.height;
  }

  /** Whether cells are too many for each to be drawn, so that a sample stands for several. */
  public boolean isShrunken() {
    return parts.get(0).cells.panel.samples.shrink() > 0;
  }

  public String svg() {
    SvgPen pen = new SvgPen(layout, shown, title);
    Outlines outlines = new Outlines();
    whole().fill(outlines, paper());
    outlines.drawWith(pen);
    draw(pen, outlines, part -> true);
    return pen.finish();
  }

  /** Opaque pixels as 0xAARRGGBB, row by row. It borrows a pen only for what needs one. */
  public int[] pixels(Pen.Lender pens) {
    int[] pixels = new int[layout.width * layout.height];
    Rect.Filler filler =
        whole()
            .clipping(
                (left, top, right, bottom, colour) -> {
                  for (int row = top * layout.width;
                      row < bottom * layout.width;
                      row += layout.width) {
                    for (int at = row + left; at < row + right; at++) {
                      pixels[at] = CellColours.OPAQUE | colour;
                    }
                  }
                });
    whole().fill(filler, paper());
    boolean needsPen = false;
    for (Part part : parts) {
      if (!part.cells.needsPen()) {
        part.cells.paint(pixels, filler);
        frame(part, filler);
      }
      needsPen |= part.cells.needsPen() || part.marks != null || !part.caption.isEmpty();
    }
    if (needsPen) {
      pens.drawOver(pixels, layout.width, pen -> draw(pen, new Outlines(), PanelPainter::needsPen));
    }
    return pixels;
  }

  /** The part of a chosen area that lies on the field. */
  static @Nullable Box onField(@Nullable Box chosen, Topology field) {
    Box area = chosen == null ? null : chosen.intersection(chosen.spanning(field));
    if (chosen != null && area == null) {
      throw new InputException("figure.offField");
    }
    return area;
  }

  /**
   * Regions of one size: the same for all where that shows movement, and otherwise each its own.
   */
  private static List<Region> aligned(List<Region> own, List<Board> boards, PostMarks marks) {
    List<Region> regions = new ArrayList<>();
    Region all = null;
    double width = 0;
    double height = 0;
    for (Board board : boards) {
      Region region = marks.around(own.get(regions.size()), board.generation());
      regions.add(region);
      if (all == null || !board.cells().isEmpty()) {
        all = all == null ? region : all.union(region);
        width = Math.max(width, region.width());
        height = Math.max(height, region.height());
      }
    }
    Region shared = requireNonNull(all);
    boolean together =
        shared.longestSide() <= Math.max(SMALL_REGION, LARGEST_SPREAD * Math.max(width, height));
    for (int at = 0; at < regions.size(); at++) {
      regions.set(at, together ? shared : regions.get(at).sizedAs(width, height));
    }
    return regions;
  }

  /** Draws the marks and captions, and the cells of the panels that pass a test. */
  private void draw(Pen pen, Outlines outlines, Predicate<PanelPainter> drawsCells) {
    Palette palette = layout.style.palette();
    for (Part part : parts) {
      Rect place = part.cells.panel.place;
      pen.clip(place.left(), place.top(), place.width(), place.height());
      if (drawsCells.test(part.cells)) {
        part.cells.draw(pen, outlines);
      }
      if (part.marks != null) {
        part.marks.accept(pen);
      }
    }
    if (layout.framed) {
      pen.clip(0, 0, layout.width, layout.height);
    }
    for (Part part : parts) {
      if (drawsCells.test(part.cells)) {
        frame(part, outlines);
      }
      if (!part.caption.isEmpty()) {
        Rect place = part.cells.panel.place;
        double size = layout.captionSize();
        pen.write(
            new Pen.Words(
                part.caption,
                place.left() + place.width() / 2.0,
                place.bottom() + 1.35 * size,
                size,
                0,
                palette.ink,
                0,
                0,
                1));
      }
    }
    outlines.drawWith(pen);
  }

  /** A border takes the place of the grid's outer lines, or else lies just outside the cells. */
  private void frame(Part part, Rect.Filler onto) {
    if (layout.framed) {
      Palette palette = layout.style.palette();
      int width = Layout.strokeAt(layout.scale);
      part.cells
          .panel
          .ground()
          .outline(onto, width - layout.line, width, Shades.mix(palette.grid, palette.ink, 0.2));
    }
  }

  private Rect whole() {
    return new Rect(0, 0, layout.width, layout.height);
  }

  private int paper() {
    return layout.framed ? layout.style.palette().outside : layout.style.palette().field;
  }
}
