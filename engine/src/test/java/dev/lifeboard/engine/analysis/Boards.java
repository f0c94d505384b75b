package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Boards for the analyses' tests, and short ways to ask about them. */
final class Boards {
  static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());
  static final Analyser ANALYST = new Analyser(UNIVERSES);
  static final BoardRunner RUNNER = new BoardRunner(UNIVERSES);
  static final String GLIDER = "bo$2bo$3o";

  private Boards() {}

  static Board life(String rle) {
    return under("B3/S23", rle);
  }

  /** On a finite field, the cells start at its top left. */
  static Board under(String rule, String rle) {
    return PatternReader.read("x = 0, y = 0, rule = " + rule + "\n" + rle + "!").board();
  }

  static Identification identify(Board board) {
    return ANALYST.identify(board, RunLimit.USUAL, done -> {});
  }

  static Map<String, Integer> counts(List<Census.Tally> tallies) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    tallies.forEach(tally -> counts.put(tally.example().apgcode(), tally.count()));
    return counts;
  }

  /** One of the eight turns and mirror images. */
  static Board oriented(Board board, int orientation) {
    PatternBuilder cells = new PatternBuilder();
    board
        .cells()
        .forEachRun(
            (column, row, length, state) -> {
              for (int at = column; at < column + length; at++) {
                int x = (orientation & 1) == 0 ? at : -at;
                int y = (orientation & 2) == 0 ? row : -row;
                cells.set(orientation < 4 ? x : y, orientation < 4 ? y : x, state);
              }
            });
    Pattern turned = cells.build();
    return board.withCells(turned);
  }
}
