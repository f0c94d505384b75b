package dev.lifeboard.engine.algorithm.common;

import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Rule;

/** Gives the cells that a rule counts. Under marks that maps a whole tree, so it keeps the last. */
public final class CountedCells {
  private final Rule rule;
  private Pattern all = Pattern.EMPTY;
  private Pattern counted = Pattern.EMPTY;

  public CountedCells(Rule rule) {
    this.rule = rule;
  }

  @SuppressWarnings("ReferenceEquality") // Comparing the cells would cost as much as mapping them.
  public Pattern of(Pattern cells) {
    if (cells != all) {
      counted = cells.countedUnder(rule);
      all = cells;
    }
    return counted;
  }

  /** Draws the cells, less any marks that the raster leaves out. */
  public void draw(Pattern cells, Raster raster) {
    (raster.leavesOutMarks() ? of(cells) : cells).draw(raster);
  }
}
