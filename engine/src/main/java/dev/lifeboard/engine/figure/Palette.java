package dev.lifeboard.engine.figure;

import org.jspecify.annotations.Nullable;

/** The colours of a board, each as 0xRRGGBB: the page's two themes, and black on white. */
public final class Palette {
  public static final Palette DARK =
      new Palette(
          0x0e151d, 0x080c11, 0x18222d, 0xffffff, 0x5eead4, 0xe2fff9, 0x38a3d8, 0x1f2c5c, 0x4a7fe8,
          0x351a5e);
  public static final Palette LIGHT =
      new Palette(
          0xfbfcfd, 0xe3e8ee, 0xe2e8f0, 0x0f172a, 0x0d9488, 0x0b3b3c, 0x2b7fd9, 0xd3dcf8, 0x4f6fe0,
          0xead5fb);
  public static final Palette PRINT =
      new Palette(0xffffff, 0xffffff, 0xc4c4c4, 0, 0, 0, 0x707070, 0xdcdcdc, 0x808080, 0xdcdcdc);

  /** An empty cell, and what lies beyond a finite field. */
  public final int field;

  public final int outside;
  public final int grid;

  /** Words and marks, which must stand out from any cell. */
  public final int ink;

  /** A live cell, as it is usually, when just born and when old; and where one has just died. */
  public final int alive;

  public final int newborn;
  public final int old;
  public final int trail;

  /** The first and the last of a Generations rule's dying states. */
  private final int dying;

  private final int faded;

  private Palette(
      int field,
      int outside,
      int grid,
      int ink,
      int alive,
      int newborn,
      int old,
      int trail,
      int dying,
      int faded) {
    this.field = field;
    this.outside = outside;
    this.grid = grid;
    this.ink = ink;
    this.alive = alive;
    this.newborn = newborn;
    this.old = old;
    this.trail = trail;
    this.dying = dying;
    this.faded = faded;
  }

  /** The palette called "print", "light" or "dark", or else null. */
  public static @Nullable Palette named(String name) {
    return name.equals("print")
        ? PRINT
        : name.equals("light") ? LIGHT : name.equals("dark") ? DARK : null;
  }

  /** A state from 2 up, under a rule with so many states and no colours of its own. */
  public int dying(int state, int states) {
    return Shades.mix(dying, faded, (state - 2.0) / (states - 2));
  }
}
