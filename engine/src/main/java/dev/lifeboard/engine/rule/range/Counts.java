package dev.lifeboard.engine.rule.range;

import java.util.ArrayList;
import java.util.List;

/** The counts at which a cell is born, or those at which it survives. */
public final class Counts {
  static final Counts NONE = new Counts(List.of());

  private final List<Integer> thresholds;

  private Counts(List<Integer> thresholds) {
    this.thresholds = thresholds;
  }

  /** These counts and those from {@code first} to {@code last}, if there are any. */
  Counts with(int first, int last) {
    if (first > last) {
      return this;
    }
    List<Integer> joined = new ArrayList<>();
    for (int threshold : thresholds) {
      if (threshold < first || threshold > last + 1) {
        joined.add(threshold);
      }
    }
    if (!contains(first - 1)) {
      joined.add(first);
    }
    if (!contains(last + 1)) {
      joined.add(last + 1);
    }
    joined.sort(Integer::compare);
    return new Counts(List.copyOf(joined));
  }

  /**
   * The counts from {@code least} to {@code most} that these leave out, each taken from a total.
   */
  Counts restFrom(int total, int least, int most) {
    Counts rest = NONE;
    int first = least;
    for (int at = 0; at < thresholds.size(); at += 2) {
      rest = rest.with(total - Math.min(most, thresholds.get(at) - 1), total - first);
      first = Math.max(least, thresholds.get(at + 1));
    }
    return rest.with(total - most, total - first);
  }

  /** In rising order, and by turns: the first count of a span, and the first past it. */
  public List<Integer> thresholds() {
    return thresholds;
  }

  boolean contains(int count) {
    int passed = 0;
    while (passed < thresholds.size() && thresholds.get(passed) <= count) {
      passed++;
    }
    return passed % 2 == 1;
  }

  /** Such as {@code 2,5-7}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < thresholds.size(); at += 2) {
      int first = thresholds.get(at);
      int last = thresholds.get(at + 1) - 1;
      text.append(at == 0 ? "" : ",").append(first).append(last == first ? "" : "-" + last);
    }
    return text.toString();
  }
}
