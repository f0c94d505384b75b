package dev.lifeboard.engine;

import dev.lifeboard.engine.algorithm.Platform;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.format.RuleAndEdges;
import dev.lifeboard.engine.format.StateTable;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.message.English;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.search.BatchQueue;
import dev.lifeboard.engine.search.SoupSearch;
import dev.lifeboard.engine.search.Soups;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;

/**
 * Opens, writes and analyses boards.
 *
 * <pre>{@code
 * Universe life = Life.open("bo$2bo$3o!");
 * life.advance(4);
 * System.out.println(life.population());
 * }</pre>
 *
 * <p>Bad input throws an {@link InputException}, whose message is an English sentence. Any thread
 * may call these methods, but a {@link Universe} serves one thread at a time. With {@code
 * lifeboard.jar} on the class path, boards run on the command line's faster code and on every core.
 */
public final class Life {
  private static final UniverseFactory UNIVERSES =
      ServiceLoader.load(Platform.class, Life.class.getClassLoader())
          .findFirst()
          .map(Platform::universes)
          .orElseGet(() -> new UniverseFactory(new PortableBackend()));

  /**
   * What a board is, or what becomes of it.
   *
   * @param kind {@code still-life}, {@code oscillator}, {@code spaceship}, {@code gun}, {@code
   *     puffer}, {@code rake}, {@code quadratic}, {@code dies}, {@code settles} or {@code unknown}
   * @param period its period, or that of what it leaves; 0 if it has none
   * @param dx how far it moves right in one period
   * @param dy how far it moves down in one period
   * @param generation when it dies or settles, how far it was run in vain, or else its own
   * @param apgcode its standard code, such as {@code xq4_153}; empty if it has none
   * @param sentence all that in English
   */
  public record Identity(
      String kind,
      int period,
      int dx,
      int dy,
      BigInteger generation,
      String apgcode,
      String sentence) {}

  private Life() {}

  /** Opens the first pattern in a text, such as RLE, a picture or a table of 0s and 1s. */
  public static Universe open(String text) {
    return open(text, "", "");
  }

  /**
   * Opens a text under another rule or other edges. It is refused if that would lose cells.
   *
   * @param rule such as {@code B36/S23} or {@code HighLife}; empty to keep the text's own
   * @param edges {@code torus}, {@code wall}, {@code infinite}, {@code klein}, {@code cross},
   *     {@code sphere} or a grid such as {@code T100,80}; empty to keep the text's own
   */
  public static Universe open(String text, String rule, String edges) {
    RuleAndEdges named = named(rule, edges);
    ReadOptions options = ReadOptions.DEFAULT.withTableRule(named.rule());
    return open(whole(named.apply(PatternReader.read(text, options))));
  }

  /** Opens {@code cells[row][column]} under Life, between walls that enclose exactly the array. */
  public static Universe open(int[][] cells) {
    return open(cells, "", "");
  }

  /**
   * Opens an array of states under a rule and edges, which are {@linkplain #open(String, String,
   * String) named as for a text}. On a larger grid it lies in the middle, and a smaller one is
   * refused. On the infinite plane, {@code cells[0][0]} is at (0, 0).
   */
  public static Universe open(int[][] cells, String rule, String edges) {
    if (cells.length == 0 || cells[0].length == 0) {
      throw new InputException("java.noCells");
    }
    for (int row = 0; row < cells.length; row++) {
      if (cells[row].length != cells[0].length) {
        throw new InputException("java.ragged", row, cells[row].length, cells[0].length);
      }
    }
    RuleAndEdges named = named(rule, edges);
    ReadOptions options = ReadOptions.DEFAULT.withTableRule(named.rule());
    PatternFile table =
        StateTable.read(cells[0].length, cells.length, (row, at) -> cells[row][at], options);
    Board board = fitted(table, named);
    Topology own = table.board().topology();
    return open(
        board.topology().hasEdges()
            ? board
            : board.withCells(board.cells().translated(-own.left(), -own.top())));
  }

  /** Goes on from a {@link Universe#snapshot}. */
  public static Universe open(Board board) {
    return new PrintableUniverse(UNIVERSES.open(board));
  }

  /**
   * The soup that the page and {@code lifeboard soup} make, under Life on a torus of its size.
   *
   * @param density the chance that a cell is alive, from 0 to 1: 0.35 is the page's 35%
   */
  public static Universe soup(int width, int height, double density, long seed) {
    return soup(width, height, density, seed, "", "");
  }

  /**
   * The same under a rule and edges, {@linkplain #open(String, String, String) named as for a
   * text}.
   */
  public static Universe soup(
      int width, int height, double density, long seed, String rule, String edges) {
    if (!(density >= 0 && density <= 1)) {
      throw new InputException("java.density", density);
    }
    Topology field = Topology.torus(width, height);
    RuleAndEdges named = named(rule, edges);
    Board soup = Board.of(named.rule(), field, Soup.of(width, height, seed, density * 100));
    return open(fitted(PatternFile.of(soup), named));
  }

  /**
   * The states as {@code [row][column]}: the whole of a finite field, or else the box around the
   * cells. An empty plane gives one dead cell.
   */
  public static int[][] cells(Universe life) {
    return cells(life.snapshot());
  }

  /** The same for a snapshot. */
  public static int[][] cells(Board board) {
    StateTable table = StateTable.of(board);
    int[][] cells = new int[table.height()][table.width()];
    for (int row = 0; row < table.height(); row++) {
      for (int column = 0; column < table.width(); column++) {
        cells[row][column] = table.at(row, column);
      }
    }
    return cells;
  }

  /**
   * The board as text. A format in which it would run otherwise is refused, except {@code csv},
   * which is always the bare cells.
   *
   * @param format {@code rle}, {@code mc}, {@code cells}, {@code life106}, {@code board} or {@code
   *     csv}, or the ending of such a file, as in {@code txt}
   */
  public static String write(Universe life, String format) {
    Format chosen = Format.named(format);
    if (chosen == null || chosen.isBinary()) {
      List<String> ids = Format.ids();
      ids.remove(Format.NPY.id());
      throw new InputException("java.format", Excerpt.of(format), String.join(", ", ids));
    }
    Board board = life.snapshot();
    List<Message> changes = chosen.changes(board);
    if (!changes.isEmpty()) {
      throw new InputException("java.changes", changes.get(0));
    }
    return chosen.write(PatternFile.of(board));
  }

  /** Runs a copy of the board for up to 100,000 generations, to find what it is. */
  public static Identity identify(Universe life) {
    Identification found =
        new Analyser(UNIVERSES).identify(life.snapshot(), RunLimit.USUAL, done -> {});
    Motion motion = Objects.requireNonNullElse(found.motion(), new Motion(0, 0, 0));
    return new Identity(
        found.kind().id(),
        motion.period(),
        motion.dx(),
        motion.dy(),
        found.generation(),
        Objects.requireNonNullElse(found.apgcode(), ""),
        English.of(found.summary(life.generation())));
  }

  /**
   * Counts the objects on the board by apgcode, with the commonest first. Cells that have not yet
   * settled belong to no object.
   */
  public static Map<String, Long> census(Universe life) {
    Map<String, Long> counts = new LinkedHashMap<>();
    for (Census.Tally tally : new Analyser(UNIVERSES).census(life.snapshot()).tallies()) {
      counts.put(tally.example().apgcode(), (long) tally.count());
    }
    return counts;
  }

  /** Counts what so many 16x16 soups settle into under Life, as {@code lifeboard census} does. */
  public static Map<String, Long> census(int soups, long seed) {
    Map<String, Long> counts = new LinkedHashMap<>();
    new SoupSearch(UNIVERSES, new Soups(LifeRule.LIFE.source(), Symmetry.C1, seed))
        .run(new BatchQueue.Batch(0, soups), tally -> {})
        .objects()
        .forEach((apgcode, find) -> counts.put(apgcode, find.count()));
    return counts;
  }

  private static RuleAndEdges named(String rule, String edges) {
    return new RuleAndEdges(
        rule.isEmpty() ? null : rule, edges.isEmpty() ? null : edges, name -> null);
  }

  /** Refuses a grid that is smaller than the board's own field, as when its sides are swapped. */
  private static Board fitted(PatternFile file, RuleAndEdges named) {
    Topology own = file.board().topology();
    Topology field = named.fieldFor(file.board());
    if (!Box.of(own).liesOn(field)) {
      throw new InputException(
          "java.smallField", own.height(), own.width(), field.height(), field.width());
    }
    return named.apply(file).board();
  }

  /** A program has nobody to warn. */
  private static Board whole(PatternFile file) {
    Message dropped = file.droppedCells();
    if (dropped != null) {
      throw new InputException("java.dropped", dropped);
    }
    return file.board();
  }
}
