package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.engine.text.Split;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Reads a choice of generations, such as {@code 0,30,60}, {@code 0-4} or {@code 0-120:30}. */
public final class Generations {
  public static final int MOST = 100;

  private Generations() {}

  /** The generations in order, each once. Blank text gives none. */
  public static List<BigInteger> parse(String text) {
    List<BigInteger> chosen = new ArrayList<>();
    String rest = text.replace(';', ',').replace('–', '-').replace("..", "-").replace(' ', ',');
    while (rest.contains(",-") || rest.contains("-,")) {
      rest = rest.replace(",-", "-").replace("-,", "-");
    }
    for (String word : Split.words(rest, ",")) {
      addRange(word, text, chosen);
    }
    chosen.sort(BigInteger::compareTo);
    return chosen;
  }

  /** A board at each of these generations, which are in order; with none, the board as it is. */
  public static List<Board> reach(
      Board board, List<BigInteger> generations, UniverseFactory universes) {
    if (generations.isEmpty() || generations.equals(List.of(board.generation()))) {
      return List.of(board);
    }
    if (generations.get(0).compareTo(board.generation()) < 0) {
      throw new InputException("figure.past", generations.get(0), board.generation());
    }
    Universe universe = universes.open(board);
    List<Board> boards = new ArrayList<>();
    for (BigInteger generation : generations) {
      universe.advance(generation.subtract(universe.generation()));
      boards.add(universe.snapshot());
    }
    return boards;
  }

  private static void addRange(String word, String text, List<BigInteger> chosen) {
    int dash = word.indexOf('-');
    int colon = dash < 0 ? -1 : word.indexOf(':', dash);
    BigInteger first = number(dash < 0 ? word : word.substring(0, dash), text);
    BigInteger last = number(word.substring(dash + 1, colon < 0 ? word.length() : colon), text);
    BigInteger step = colon < 0 ? BigInteger.ONE : number(word.substring(colon + 1), text);
    if (step.signum() == 0 || first.compareTo(last) > 0) {
      throw refusal(text);
    }
    for (BigInteger at = first; at.compareTo(last) <= 0; at = at.add(step)) {
      if (!chosen.contains(at)) {
        chosen.add(at);
      }
      if (chosen.size() > MOST) {
        throw new InputException("figure.tooManyPanels", MOST);
      }
    }
  }

  /** A leading zero is refused, or "1,000" would be taken for two generations. */
  private static BigInteger number(String word, String text) {
    BigInteger number = NumberParser.count(word);
    if (number == null || (word.startsWith("0") && word.length() > 1)) {
      throw refusal(text);
    }
    return number;
  }

  private static InputException refusal(String text) {
    return new InputException("figure.badGenerations", Excerpt.of(text));
  }
}
