package dev.lifeboard.engine.search;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.Split;
import java.util.List;

/** A soup of the online census Catagolue, whose cells are the SHA-256 hash of its seed. */
public record CatagolueSoup(String seed, Symmetry symmetry, String rule) {
  private static final String PAGE = "hashsoup/";

  /**
   * Reads a seed, which takes the given symmetry and rule, or an address that ends in {@code
   * hashsoup/SYMMETRY/SEED/RULE}. An address without a rule means Life.
   */
  public static CatagolueSoup parse(String typed, Symmetry symmetry, String rule) {
    String text = typed.trim();
    if (!text.isEmpty() && text.indexOf('/') < 0) {
      return new CatagolueSoup(text, symmetry, rule);
    }
    String path = text.contains(PAGE) ? text.substring(text.indexOf(PAGE) + PAGE.length()) : "";
    List<String> parts = Split.parts(Split.parts(path, "?#").get(0), "/");
    parts.removeIf(String::isEmpty);
    parts.replaceAll(CatagolueSoup::unescaped);
    if (parts.size() < 2 || parts.size() > 3) {
      throw new InputException("search.catagolue.unread", Excerpt.of(text));
    }
    // Searches on graphics cards file the same soups under G and H, in place of C and D.
    String name = parts.get(0).replace('G', 'C').replace('H', 'D');
    return new CatagolueSoup(
        parts.get(1),
        Symmetry.named(Symmetry.ids().contains(name) ? name : parts.get(0)),
        parts.size() > 2 ? parts.get(2) : "B3/S23");
  }

  /** The soup, given the 32 bytes of the SHA-256 hash of its seed in UTF-8. */
  public PatternFile file(byte[] hash, Rule parsedRule) {
    // Catagolue's seeds that start with "l_" have the other parity of C2_2, which this amounts to.
    boolean transposed = symmetry == Symmetry.C2_2 && seed.startsWith("l_");
    PatternBuilder square = new PatternBuilder();
    for (int bit = 0; bit < Symmetry.SIDE * Symmetry.SIDE; bit++) {
      int x = bit % Symmetry.SIDE;
      int y = bit / Symmetry.SIDE;
      square.set(transposed ? y : x, transposed ? x : y, hash[bit / 8] >> (7 - bit % 8) & 1);
    }
    // This is the way round that apgsearch runs it, which matters where a rule has a handedness.
    Transform turn = symmetry == Symmetry.C2_2 ? Transform.CLOCKWISE : Transform.LEFT_RIGHT;
    Board board =
        Board.of(parsedRule, Topology.INFINITE, symmetry.expand(square.build()).turned(turn));
    return new PatternFile(board, seed, "", List.of("Catagolue, " + symmetry.id()), List.of());
  }

  /** Undoes the escapes of ASCII characters, such as the {@code %2B} of {@code D2_+1}. */
  private static String unescaped(String part) {
    StringBuilder text = new StringBuilder();
    int at = 0;
    while (at < part.length()) {
      boolean escape = part.charAt(at) == '%' && at + 2 < part.length();
      int high = escape ? Character.digit(part.charAt(at + 1), 8) : -1;
      int low = escape ? Character.digit(part.charAt(at + 2), 16) : -1;
      escape = high >= 0 && low >= 0;
      text.append(escape ? (char) (16 * high + low) : part.charAt(at));
      at += escape ? 3 : 1;
    }
    return text.toString();
  }
}
