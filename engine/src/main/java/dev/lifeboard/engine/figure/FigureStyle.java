package dev.lifeboard.engine.figure;

/**
 * How a figure or a film looks.
 *
 * @param grid whether cells are outlined, where they are large enough
 * @param labels whether it has the marks of a post's script, and a strip has its generations
 * @param columns the panels in each row of a strip, or 0 for what suits their shape
 */
public record FigureStyle(
    FigureFormat format,
    FigureSize size,
    Palette palette,
    boolean grid,
    boolean labels,
    int columns) {
  public FigureStyle as(FigureFormat otherFormat, FigureSize otherSize) {
    return new FigureStyle(otherFormat, otherSize, palette, grid, labels, columns);
  }
}
