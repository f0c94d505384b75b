package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A board whose cells in a region are the same after a period, if the region keeps up with them.
 *
 * @param area the cells that were chosen, or null if the region is free to show all that it covers
 */
record Loop(Board start, Motion motion, Region region, @Nullable Box area) {
  Loop from(Board later, BigInteger generations) {
    return new Loop(later, motion, region.moved(motion, generations), area);
  }
}
