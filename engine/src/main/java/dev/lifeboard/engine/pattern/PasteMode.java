package dev.lifeboard.engine.pattern;

import dev.lifeboard.engine.rule.Rule;

/** How pasted cells combine with those beneath. For XOR and AND, a mark counts as an empty cell. */
public enum PasteMode {
  /** The pasted cells cover those beneath. */
  OVER,
  /** The pasted rectangle is emptied first. */
  REPLACE,
  /** As {@link #OVER}, but a cell that both have is emptied. */
  XOR,
  /** In the pasted rectangle, a cell beneath stays only under a pasted one. None is added. */
  AND;

  /** The cells once {@code top}, which lies in {@code box}, has been pasted. */
  public Pattern combine(Pattern beneath, Pattern top, Box box, Rule rule) {
    if (this == OVER || this == REPLACE) {
      return (this == OVER ? beneath : beneath.outside(box)).overlaid(top);
    }
    Pattern covered = beneath.cropped(box).countedUnder(rule);
    Pattern unmatched = covered.minus(top.countedUnder(rule));
    return this == AND
        ? beneath.minus(unmatched)
        : beneath.minus(covered.minus(unmatched)).overlaid(top.minus(covered));
  }
}
