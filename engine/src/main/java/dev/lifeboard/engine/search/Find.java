package dev.lifeboard.engine.search;

import java.util.ArrayList;
import java.util.List;

/**
 * How often a search has met one thing.
 *
 * @param soups the lowest numbers of the soups that made it, in order
 */
public record Find(long count, List<Long> soups) {
  /** With what later soups made, keeping at most so many numbers. */
  Find plus(Find later, int most) {
    List<Long> kept = new ArrayList<>(soups);
    kept.addAll(
        later.soups.subList(0, Math.max(0, Math.min(later.soups.size(), most - kept.size()))));
    return new Find(count + later.count, kept);
  }
}
