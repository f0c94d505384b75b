package dev.lifeboard.client.battle.session;

import dev.lifeboard.client.battle.session.BattleHistory.Moment;
import dev.lifeboard.client.canvas.Stroke;
import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Battle;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.GridComments;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Names;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.StartLayout;
import dev.lifeboard.engine.battle.TypedSettings;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Geometry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a player has in front of them: a starting pattern, the battle fought from it, and any draft
 * of new settings. It decides what fixes a new start and what is locked when. Whatever it refuses,
 * with an {@link InputException}, changes nothing.
 */
public final class BattleSession {
  private final BattleHistory history = new BattleHistory();
  private Setup start;
  private Battle battle;
  private Populations populations;
  private @Nullable TypedSettings draft;
  private Origin origin = Origin.RANDOM;
  private int work;
  private int edits;
  private boolean paintedMidFight;

  /** The {@link #work} as which this piece was begun, which Undo and Redo bring back with it. */
  private int piece;

  /** The board after a stroke, and why some of the stroke was left out, if it was. */
  public record Painting(Armies armies, @Nullable Message objection) {}

  public BattleSession(Setup start) {
    this.start = start;
    battle = new Battle(start.armies(), start.terms());
    populations = new Populations();
    sample();
  }

  /** The latest starting pattern, with its terms. */
  public Setup start() {
    return start;
  }

  public Armies armies() {
    return battle.armies();
  }

  public int generation() {
    return battle.generation();
  }

  public @Nullable Outcome outcome() {
    return battle.outcome();
  }

  public Populations populations() {
    return populations;
  }

  /** The settings being edited, or null while those in force are untouched. */
  public @Nullable TypedSettings draft() {
    return draft;
  }

  /** Changes whenever a start gives way to one that is more than an edit of it. */
  public int work() {
    return work;
  }

  /** How many times the player has changed this piece of work. */
  public int edits() {
    return edits;
  }

  public Origin origin() {
    return origin;
  }

  /** Begins another piece of work, from this start. */
  public void open(Setup setup, Origin from) {
    history.beforeChange(now());
    begin(setup);
    origin = from;
    piece = ++work;
    edits = 0;
    paintedMidFight = false;
  }

  /** Puts the computer's answer on the board. */
  public void answer(Armies both) {
    history.beforeChange(now());
    begin(start.with(both));
    edits++;
  }

  /** The board as a new start. A challenge's armies are those drawn, not what they grew into. */
  public Setup current() {
    return start.challenge() == null ? start.with(armies()) : start;
  }

  /** Why no generation can follow, or null if one can. */
  public @Nullable Message whyNoStep() {
    if (draft != null || outcome() != null) {
      return Message.of(draft != null ? "battle.locked" : "battle.over");
    }
    if (start.challenge() != null && generation() == 0) {
      for (Colour colour : new Colour[] {Colour.RED, Colour.BLUE}) {
        if (populations.count(colour, 0) == 0) {
          return Message.of("battle.needs." + colour.id());
        }
      }
    }
    return null;
  }

  /** Why no cell can be changed, or null if some can. */
  public @Nullable Message whyNoEdit() {
    if (draft != null) {
      return Message.of("battle.locked");
    }
    return start.challenge() != null && generation() > 0 ? Message.of("battle.resetFirst") : null;
  }

  public void step() {
    refuse(whyNoStep());
    battle.step();
    sample();
  }

  /** Returns to the starting pattern. */
  public void reset() {
    begin(start);
  }

  /** Fixes a new starting pattern, forgetting the battle so far. */
  public void begin(Setup setup) {
    start = setup;
    battle = new Battle(setup.armies(), setup.terms());
    populations = new Populations();
    sample();
  }

  /**
   * Takes a grid from a file, with the terms that it gives or else those in force. It ends a
   * challenge and any draft.
   */
  public void open(String grid) {
    open(
        new Setup(
            GridReader.read(grid),
            GridComments.terms(grid, start.terms()),
            null,
            GridComments.names(grid)),
        Origin.FILE);
    edits++;
    draft = null;
  }

  /** Fills the field; the seed becomes the battle's too. */
  public void generate(StartLayout kind, int density, long seed) {
    refuseWhileDrafting();
    Armies armies = kind.generate(armies().width(), armies().height(), seed, density);
    open(new Setup(armies, start.terms().withSeed(seed), null, start.names()), Origin.RANDOM);
  }

  /** Empties the field; in a challenge, only the player's own half. */
  public void clear() {
    refuseWhileDrafting();
    Challenge challenge = start.challenge();
    open(
        start.with(
            challenge == null
                ? Armies.none(armies().width(), armies().height())
                : challenge.opposition(start.armies())),
        challenge == null ? Origin.EMPTY : origin);
  }

  /** What a stroke, in columns and rows from 0, would make of the board. Nothing changes yet. */
  public Painting painted(Stroke stroke, Colour ink) {
    refuse(whyNoEdit());
    Brush brush = new Brush(armies(), start.challenge(), ink);
    int x = stroke.x().intValue();
    int y = stroke.y().intValue();
    stroke.forEachCell(Geometry.SQUARE, (dx, dy) -> brush.touch(x + dx, y + dy));
    return brush.painting();
  }

  /** Finishes an edit: if it changed anything, the board is the new start. Says whether it did. */
  public boolean commit(Armies edited) {
    refuse(whyNoEdit());
    boolean changed = !edited.equals(armies());
    if (changed) {
      boolean midFight = generation() > 0;
      // The first stroke on a fight under way replaces the start as it was painted.
      if (midFight && !paintedMidFight) {
        open(start.with(edited), origin);
      } else {
        history.beforeChange(now());
        begin(start.with(edited));
      }
      paintedMidFight = midFight;
      edits++;
    }
    return changed;
  }

  public Room room() {
    return Room.of(start);
  }

  /** The bounds of a pattern that could be stamped now. Any other is refused. */
  public Box roomFor(Pattern cells) {
    refuse(whyNoEdit());
    refuse(room().objection(cells));
    return Objects.requireNonNull(cells.bounds());
  }

  /**
   * Paints the cells of some pieces, which lie as on the canvas, with the field's middle at 0. Part
   * of a pattern is of no use, so if a challenge forbids any cell then none is painted.
   */
  public void stamp(List<Clip> pieces, Colour ink) {
    refuse(whyNoEdit());
    Armies before = armies();
    Brush brush = new Brush(before, start.challenge(), ink);
    for (Clip clip : pieces) {
      int left = clip.box().x().intValue() + before.width() / 2;
      int top = clip.box().y().intValue() + before.height() / 2;
      Armies.of(clip.cells(), ink).forEachCell((x, y, colour) -> brush.touch(left + x, top + y));
    }
    refuse(brush.touchedField() ? brush.painting().objection() : Message.of("edit.offField"));
    commit(brush.painting().armies());
  }

  public void rename(Colour side, String name) {
    history.beforeRenaming(now());
    start = start.named(start.names().with(side, name));
    edits++;
  }

  public boolean canUndo() {
    return history.canUndo();
  }

  public boolean canRedo() {
    return history.canRedo();
  }

  /** Goes back to the board before the last change, at the generation that it had reached. */
  public void undo() {
    refuseWhileDrafting();
    returnTo(history.undo(now()));
  }

  public void redo() {
    refuseWhileDrafting();
    returnTo(history.redo(now()));
  }

  /** Makes the present board the first, as when a page has just opened on it. */
  public void forgetHistory() {
    history.clear();
  }

  private Moment now() {
    return new Moment(start, battle, populations, origin, piece, edits);
  }

  private void returnTo(@Nullable Moment there) {
    if (there == null) {
      return;
    }
    start = there.start();
    battle = there.battle();
    populations = there.populations();
    origin = there.origin();
    // Going back to another piece of work must not be saved over this one.
    work += there.piece() == piece ? 0 : 1;
    edits = there.piece() == piece ? edits + 1 : there.edits();
    piece = there.piece();
    paintedMidFight = false;
  }

  private Names redsName() {
    return start.names().with(Colour.BLUE, "");
  }

  /** Starts or goes on with a draft, which locks evolution and painting. */
  public void propose(TypedSettings settings) {
    Challenge challenge = start.challenge();
    if (challenge != null && challenge.turn() == Colour.BLUE) {
      throw new InputException("battle.termsFixed");
    }
    draft = settings;
  }

  public void cancelDraft() {
    draft = null;
  }

  /**
   * Puts the draft into force, with as much of the board as still fits for the new start. Says how
   * many cells were left out.
   */
  public int apply() {
    TypedSettings settings = Objects.requireNonNullElse(draft, start.settings());
    Challenge challenge = start.challenge();
    Armies before = current().armies();
    Armies armies = settings.resize(before);
    boolean redrawn = challenge != null && !armies.equals(start.armies());
    open(
        new Setup(
            redrawn ? Challenge.inOwnHalf(armies, Colour.RED) : armies,
            settings.terms(),
            challenge,
            start.names()),
        origin);
    edits++;
    draft = null;
    return cellsOf(before) - cellsOf(start.armies());
  }

  private static int cellsOf(Armies armies) {
    return armies.count(Colour.RED) + armies.count(Colour.BLUE);
  }

  /** Begins a challenge as red, keeping the red cells of the left half if the budget allows. */
  public void raiseChallenge(String budget) {
    refuseWhileDrafting();
    Challenge challenge = Challenge.parse(budget, Colour.RED);
    open(
        new Setup(challenge.keptFrom(start.armies()), start.terms(), challenge, redsName()),
        Origin.CHALLENGE);
  }

  /** In a challenge, replaces the player's army with a random one. */
  public void recruit(long seed) {
    refuseWhileDrafting();
    Challenge challenge = Objects.requireNonNull(start.challenge());
    open(start.with(challenge.withRandomArmy(start.armies(), seed)), origin);
  }

  /** The board as a file, with the terms under which it ends as this battle will. */
  public String export() {
    int left = outcome() == null ? start.terms().limit() - generation() : start.terms().limit();
    return GridComments.lineOf(start.terms().withLimit(left))
        + GridComments.linesOf(start.names())
        + armies();
  }

  /** Goes back to free play, with the board and the battle as they are. */
  public void leaveChallenge() {
    start = new Setup(start.armies(), start.terms(), null, start.names());
  }

  /** The challenge as a friend or the computer gets it: red alone, and blue to draw. */
  public Setup invitation() {
    refuseWhileDrafting();
    Challenge blues = Objects.requireNonNull(start.challenge()).handedToBlue();
    if (start.armies().count(Colour.RED) == 0) {
      throw new InputException("battle.needs.red");
    }
    return new Setup(blues.opposition(start.armies()), start.terms(), blues, redsName());
  }

  private void sample() {
    populations.add(battle.count(Colour.RED), battle.count(Colour.BLUE));
  }

  private void refuseWhileDrafting() {
    refuse(draft == null ? null : Message.of("battle.locked"));
  }

  private static void refuse(@Nullable Message why) {
    if (why != null) {
      throw new InputException(why);
    }
  }
}
