package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.engine.figure.Palette;
import dev.lifeboard.engine.figure.Shades;
import org.jspecify.annotations.Nullable;

/** The board's own colours in the current theme, and arithmetic on colours given as 0xRRGGBB. */
public final class Colours {
  private static @Nullable Data chosen;

  private Colours() {}

  /** Takes the colours that a pattern's script has chosen, by name. */
  public static void choose(Data colours) {
    chosen = colours;
  }

  /** The script's value with this name, or else the board's own. */
  public static int chosen(String name, int own) {
    return chosen != null && chosen.has(name) ? chosen.integer(name) : own;
  }

  public static boolean isDark() {
    return chosen("dark", Theme.isDark() ? 1 : 0) == 1;
  }

  public static Palette theme() {
    return isDark() ? Palette.DARK : Palette.LIGHT;
  }

  /** An empty cell. */
  public static int field() {
    return chosen("field", theme().field);
  }

  /** What lies beyond a finite field. */
  public static int outside() {
    return theme().outside;
  }

  public static int grid() {
    return chosen("grid", themed(0x0a1016, 0xeef1f5));
  }

  /** The grid between large cells. */
  public static int roomyGrid() {
    return chosen("grid", theme().grid);
  }

  /** A live cell. */
  public static int accent() {
    return chosen("alive", theme().alive);
  }

  /** A live or a dying cell. Dying states cool from blue into the field. */
  public static int ofState(int state, int states) {
    return state == 1 ? accent() : theme().dying(state, states);
  }

  public static int wall() {
    return themed(0xf0b35a, 0xb45309);
  }

  /** The keyboard's cursor and other marks that must stand out from any cell. */
  public static int ink() {
    return theme().ink;
  }

  public static int themed(int dark, int light) {
    return isDark() ? dark : light;
  }

  /** The colour a share of the way, from 0 to 1, between two others. */
  public static int mix(int from, int to, double share) {
    return Shades.mix(from, to, share);
  }

  /** An opaque pixel as image data holds it. */
  public static int pixel(int rgb) {
    return Integer.reverseBytes(rgb << 8 | 0xFF);
  }

  public static String css(int rgb) {
    return Shades.css(rgb);
  }
}
