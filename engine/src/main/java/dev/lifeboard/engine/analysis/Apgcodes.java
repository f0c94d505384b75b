package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.AgePlanes;
import java.util.ArrayList;
import java.util.List;

/**
 * Spells objects under one rule as Catagolue does: the shortest, and then the first in alphabetical
 * order, of the codes of every phase in every orientation that the rule cannot tell apart.
 */
final class Apgcodes {
  /** With more cells in all its phases together, or a larger box, an object is "oversized". */
  static final int MAX_CELLS = 500_000;

  private static final int LONGEST_SIDE = 1024;
  private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
  private static final int STRIP = 5;
  private static final int LONGEST_GAP = 39;

  private static final int MIRROR_X = 1;
  private static final int MIRROR_Y = 2;
  private static final int TRANSPOSE = 4;

  private final List<Integer> orientations = new ArrayList<>();
  private final int planes;

  Apgcodes(Rule rule) {
    planes = AgePlanes.needed(rule.states());
    for (int orientation = 0; orientation < 8; orientation++) {
      if (rule.isSymmetric(
          (orientation & MIRROR_X) != 0,
          (orientation & MIRROR_Y) != 0,
          (orientation & TRANSPOSE) != 0)) {
        orientations.add(orientation);
      }
    }
  }

  /** The code of an object with these phases. */
  String of(Motion motion, List<CellList> phases) {
    String layout = layout(phases);
    return layout.isEmpty()
        ? oversized(motion, String.valueOf(phases.get(0).count()))
        : "x" + prefix(motion, String.valueOf(phases.get(0).count())) + "_" + layout;
  }

  static String oversized(Motion motion, String population) {
    return "ov_" + prefix(motion, population);
  }

  private static String prefix(Motion motion, String population) {
    return motion.moves()
        ? "q" + motion.period()
        : motion.period() > 1 ? "p" + motion.period() : "s" + population;
  }

  /** The part of a code after its prefix, or "" if the phases are too large. */
  String layout(List<CellList> phases) {
    double cells = 0;
    for (CellList phase : phases) {
      cells += phase.count();
      if (cells > MAX_CELLS
          || Math.max(phase.right() - phase.left(), phase.bottom() - phase.top()) > LONGEST_SIDE) {
        return "";
      }
    }
    String best = "";
    for (CellList phase : phases) {
      for (int orientation : orientations) {
        String code = layers(phase, orientation);
        int longer = code.length() - best.length();
        if (best.isEmpty() || longer < 0 || (longer == 0 && code.compareTo(best) < 0)) {
          best = code;
        }
      }
    }
    return best;
  }

  private String layers(CellList cells, int orientation) {
    StringBuilder code = new StringBuilder(strips(cells, orientation, 0));
    for (int plane = 1; plane < planes; plane++) {
      code.append('_').append(strips(cells, orientation, plane));
    }
    return code.toString();
  }

  /** Strips five rows high, a digit for each column, with the lowest bit on top. */
  private static String strips(CellList cells, int orientation, int plane) {
    boolean transposed = (orientation & TRANSPOSE) != 0;
    int width = transposed ? cells.bottom() - cells.top() : cells.right() - cells.left();
    int height = transposed ? cells.right() - cells.left() : cells.bottom() - cells.top();
    byte[][] strips = new byte[(height + STRIP - 1) / STRIP][0];
    for (int index = 0; index < cells.count(); index++) {
      int x = cells.x(index);
      int y = cells.y(index);
      x = (orientation & MIRROR_X) == 0 ? x - cells.left() : cells.right() - 1 - x;
      y = (orientation & MIRROR_Y) == 0 ? y - cells.top() : cells.bottom() - 1 - y;
      int row = transposed ? x : y;
      if (strips[row / STRIP].length == 0) {
        strips[row / STRIP] = new byte[width];
      }
      int bit = AgePlanes.bitsOf(cells.state(index)) >> plane & 1;
      strips[row / STRIP][transposed ? y : x] |= (byte) (bit << (row % STRIP));
    }
    StringBuilder code = new StringBuilder();
    int used = 0;
    for (byte[] strip : strips) {
      int gap = 0;
      for (byte column : strip) {
        if (column == 0) {
          gap++;
        } else {
          used = code.append(gap(gap)).append(DIGITS.charAt(column)).length();
          gap = 0;
        }
      }
      code.append('z');
    }
    return used == 0 ? "0" : code.substring(0, used);
  }

  private static String gap(int columns) {
    return switch (columns) {
      case 0 -> "";
      case 1 -> "0";
      case 2 -> "w";
      case 3 -> "x";
      default ->
          columns > LONGEST_GAP
              ? "yz" + gap(columns - LONGEST_GAP)
              : "y" + DIGITS.charAt(columns - 4);
    };
  }
}
