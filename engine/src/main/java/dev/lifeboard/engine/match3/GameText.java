package dev.lifeboard.engine.match3;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.Ascii;
import java.util.List;

/**
 * Writes a game as its setup and moves, and reads one by playing them again, so that no grid or
 * score is ever taken on trust. Words are parted by any white space:
 *
 * <pre>
 * match3 1
 * seed 48213
 * size 8
 * kinds 6
 * length 30      (or "endless")
 * moves
 * 3,4-3,5        (row,column-row,column)
 * </pre>
 *
 * <p>A game on a person's own grid is version 2, which has "grid" and a word for each row before
 * "moves". Every other game is still written as version 1, which older releases open.
 */
public final class GameText {
  /** Bounds the work that a stranger's text can ask for. It is more than a day of play. */
  public static final int MAX_MOVES = 50_000;

  private static final int RANDOM_GRID = 1;
  private static final int OWN_GRID = 2;

  private static final String ENDLESS = "endless";

  private final String text;
  private int at;
  private int line = 1;

  private GameText(String text) {
    this.text = text;
  }

  public static String write(Game game) {
    Setup setup = game.setup();
    StringBuilder text =
        new StringBuilder("match3 " + (setup.own() == null ? RANDOM_GRID : OWN_GRID));
    text.append("\nseed ").append(setup.seed()).append("\nsize ").append(setup.size());
    text.append("\nkinds ").append(setup.kinds());
    text.append("\nlength ").append(setup.endless() ? ENDLESS : Integer.toString(Setup.MOVES));
    text.append(setup.own() == null ? "" : "\ngrid\n" + setup.own()).append("\nmoves\n");
    for (Move move : game.moves()) {
      text.append(move.from().row()).append(',').append(move.from().column()).append('-');
      text.append(move.to().row()).append(',').append(move.to().column()).append('\n');
    }
    return text.toString();
  }

  /** Whether a text says that it is a game, however the rest of it may be. */
  public static boolean isGame(String text) {
    return new GameText(text).word().equalsIgnoreCase("match3");
  }

  /** Reads a link or a file, of at most {@link #MAX_MOVES} moves. */
  public static Game read(String text) {
    return new GameText(text).game(MAX_MOVES);
  }

  /** Reads the player's own autosave, where an endless game may be of any length. */
  public static Game readOwn(String text) {
    return new GameText(text).game(Integer.MAX_VALUE);
  }

  private Game game(int mostMoves) {
    Game game = Game.deal(setup()).game();
    expect("moves");
    for (String word = word(); !word.isEmpty(); word = word()) {
      if (game.movesMade() == mostMoves) {
        throw new InputException("match3.error.tooLong", mostMoves);
      }
      game = after(game, move(word));
    }
    return game;
  }

  private Setup setup() {
    if (!isGame(word())) {
      throw new InputException("match3.error.notAGame");
    }
    int version = number(word());
    if (version > OWN_GRID) {
      throw new InputException("match3.error.newer", version);
    }
    if (version < RANDOM_GRID) {
      throw unexpected(quoted(Integer.toString(RANDOM_GRID)), Integer.toString(version));
    }
    int seed = field("seed");
    int size = field("size");
    int kinds = field("kinds");
    expect("length");
    String length = word();
    boolean endless = length.equalsIgnoreCase(ENDLESS);
    if (!endless && !length.equals(Integer.toString(Setup.MOVES))) {
      throw unexpected(Message.of("match3.expected.length", Setup.MOVES), length);
    }
    return new Setup(seed, size, kinds, endless, version == OWN_GRID ? grid(size) : null);
  }

  private OwnGrid grid(int size) {
    expect("grid");
    StringBuilder rows = new StringBuilder();
    for (int row = 0; row < size; row++) {
      String word = word();
      if (word.length() != size) {
        throw unexpected(Message.of("match3.expected.row", size), word);
      }
      rows.append(word).append('\n');
    }
    OwnGrid grid = OwnGrid.read(rows.toString());
    if (grid.size() != size) {
      throw unexpected(Message.of("match3.expected.row", size), rows.toString());
    }
    return grid;
  }

  private Game after(Game game, Move move) {
    Message problem;
    try {
      Turn turn = game.play(move);
      if (!turn.isRefused()) {
        return turn.game();
      }
      problem = Message.of("match3.error.refused", move.from().toString(), move.to().toString());
    } catch (InputException impossible) {
      problem = impossible.problem();
    }
    throw new InputException("match3.error.move", line, game.movesMade() + 1, problem);
  }

  private Move move(String word) {
    int[] numbers = new int[4];
    List<String> separators = List.of(",", "-", ",");
    int start = 0;
    for (int index = 0; index < numbers.length; index++) {
      int end = index < 3 ? word.indexOf(separators.get(index), start) : word.length();
      numbers[index] = end < 0 ? -1 : Ascii.number(word.substring(start, end));
      if (numbers[index] < 0) {
        throw unexpected(Message.of("match3.expected.move"), word);
      }
      start = end + 1;
    }
    return new Move(new Position(numbers[0], numbers[1]), new Position(numbers[2], numbers[3]));
  }

  private int field(String name) {
    expect(name);
    return number(word());
  }

  private void expect(String name) {
    String word = word();
    if (!word.equalsIgnoreCase(name)) {
      throw unexpected(quoted(name), word);
    }
  }

  private int number(String word) {
    int number = Ascii.number(word);
    if (number < 0) {
      throw unexpected(Message.of("match3.expected.number", Ascii.INT_DIGITS), word);
    }
    return number;
  }

  /** The next word, or "" at the end. */
  private String word() {
    for (; at < text.length() && isSpace(text.charAt(at)); at++) {
      if (text.charAt(at) == '\n' || (text.charAt(at) == '\r' && !text.startsWith("\n", at + 1))) {
        line++;
      }
    }
    int start = at;
    while (at < text.length() && !isSpace(text.charAt(at))) {
      at++;
    }
    return text.substring(start, at);
  }

  private InputException unexpected(Message expected, String found) {
    return found.isEmpty()
        ? new InputException("match3.error.cutShort", line, expected)
        : new InputException("match3.error.expected", line, expected, Excerpt.of(found));
  }

  private static Message quoted(String word) {
    return Message.of("match3.expected.word", word);
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || c == '\u00A0' || c == '\uFEFF';
  }
}
