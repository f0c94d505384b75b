package dev.lifeboard.client.life.session;

import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries out what the Life mode's controls ask, and decides when play pauses. A command that
 * throws {@link InputException} has changed nothing on the board.
 */
public final class LifeSession {
  /** The key of the refusal to apply a size that would cut cells off. */
  public static final String CUTS_OFF = "life.cutOff.loss";

  private final LiveBoard board;
  private final Playback player;
  private final UndoHistory history;
  private final SelectionEditor editor;
  private final Inputs inputs = new Inputs(() -> board().rule());
  private final StartChoices choices;
  private final WorkTracker workTracker;

  private boolean labMode;

  /**
   * The board before a series of changes of rule, so that passing a rule of fewer states costs no
   * cell.
   */
  private @Nullable Board beforeRules;

  /** Begins with an empty torus. The clock, in milliseconds, only rations what history costs. */
  public LifeSession(Function<Board, InteractiveUniverse> opener, DoubleSupplier clock) {
    Topology field = Topology.torus(inputs.size().width(), inputs.size().height());
    board = new LiveBoard(opener, Board.of(LifeRule.LIFE, field, Pattern.EMPTY));
    player = new Playback(board);
    workTracker = new WorkTracker(board);
    choices = new StartChoices(board, inputs, workTracker);
    board.listen(
        new LiveBoard.Listener() {
          @Override
          public void advanced() {
            beforeRules = null;
          }

          @Override
          public void changed(ChangeKind change) {
            beforeRules = null;
            if ((change == ChangeKind.EDIT && labMode)
                || (change == ChangeKind.START && player.jump() != null)) {
              player.pause();
            }
          }
        });
    history = new UndoHistory(board, player, clock);
    editor = new SelectionEditor(board);
    history.keepToo(choices::memento);
    history.keepToo(editor::memento);
    history.keepToo(workTracker::memento);
  }

  public UndoHistory history() {
    return history;
  }

  /** Fits the selection to its cells, as a step of Undo. */
  public void shrinkSelection() {
    Clip selected = editor.copy();
    if (!selected.box().equals(selected.cells().bounds())) {
      history.record(editor::shrink);
    }
  }

  public SelectionEditor editor() {
    return editor;
  }

  public LiveBoard board() {
    return board;
  }

  public Playback player() {
    return player;
  }

  public Inputs inputs() {
    return inputs;
  }

  public StartChoices choices() {
    return choices;
  }

  public WorkTracker workTracker() {
    return workTracker;
  }

  public void setLabMode(boolean on) {
    labMode = on;
  }

  /** Takes a keystroke's worth of text. Only a valid speed acts at once. */
  public void type(Input input, String text) {
    inputs.set(input, text);
    if (input == Input.RULE) {
      player.pause();
    } else if (input == Input.SEED || input == Input.DENSITY) {
      choices.soupTyped();
    } else if (input == Input.SPEED && inputs.problem(input) == null) {
      player.setSpeed(inputs.speed());
    }
  }

  /** Takes a value that came with a board, if it is valid; it is not pending. */
  public void suggest(Input input, String text) {
    String before = inputs.text(input);
    type(input, text);
    if (inputs.problem(input) != null) {
      inputs.set(input, before);
    }
    choices.settle();
  }

  /** Plays. With reduced motion, a field that had to be built first is left paused instead. */
  public void play(boolean reducedMotion) {
    player.setSpeed(inputs.speed());
    boolean built = prepareToRun();
    if (built && reducedMotion) {
      player.pause();
    } else {
      player.play();
    }
  }

  public void step() {
    prepareToRun();
    player.step();
  }

  /**
   * Runs flat out or rewinds to a generation, typed in any form that {@link NumberParser#count}
   * reads.
   */
  public void goTo(String generation, Consumer<@Nullable Message> ended) {
    BigInteger target = GenerationCount.typed(generation);
    if (target.compareTo(board.generation()) < 0) {
      history.seek(target, ended);
      return;
    }
    prepareToRun();
    player.jump(target.subtract(board.generation()), ended);
  }

  /** Goes back to the chosen start, at the typed size, and pauses. */
  public void reset() {
    choices.restart();
    player.pause();
  }

  /** Begins a soup from this seed; playback goes on. */
  public void randomise(int seed) {
    inputs.check(Input.WIDTH, Input.HEIGHT, Input.DENSITY);
    inputs.set(Input.SEED, Integer.toString(seed));
    choices.chooseTypedSoup();
    choices.restart();
    pauseInLabMode();
  }

  /** Puts the size, seed and density in force back into their fields. */
  public void cancelPending() {
    choices.cancelPending();
  }

  /** Applies the typed size to the cells, although that cuts some off. */
  public void acceptSize() {
    choices.check();
    choices.resize();
    pauseInLabMode();
  }

  /** Applies the typed size, seed and density, if any of them is pending. */
  public void applyPending() {
    choices.check();
    if (choices.anyPending()) {
      if (!choices.wouldRestart()) {
        refuseCuttingSize();
      }
      choices.applyPending();
      pauseInLabMode();
    }
  }

  /** Empties the field, and keeps the chosen start for Reset. */
  public void clear() {
    board.replace(Board.of(board.rule(), board.topology(), Pattern.EMPTY), ChangeKind.START);
    choices.markEdited();
    workTracker.cleared();
    player.pause();
  }

  /** Puts a preset on an empty field, paused. */
  public void place(Preset preset) {
    begin(Board.of(board.rule(), board.topology(), preset.cells()));
    workTracker.started(Origin.PATTERN);
  }

  /** Makes a board the current one and the chosen start, paused, with nothing pending. */
  public void open(PatternFile file, Origin origin) {
    begin(file.board());
    workTracker.opened(file, origin);
    choices.dropPending();
  }

  private void begin(Board opened) {
    board.replace(opened, ChangeKind.START);
    choices.choose(new Start.Fixed(opened.generation(), opened.cells()));
    player.pause();
  }

  /** Comes back to a board, its setup and what was typed, as saved earlier, paused. */
  public void resume(
      PatternFile saved, Origin origin, SessionSetup setup, Function<Input, String> typed) {
    board.replace(saved.board(), ChangeKind.START);
    workTracker.resumed(saved, origin);
    for (Input input : Input.values()) {
      type(input, typed.apply(input));
    }
    choices.resume(setup);
    player.pause();
  }

  /** Changes the name, author and comments, as one step of Undo. */
  public void reword(PatternFile words) {
    history.record(() -> workTracker.reword(words));
  }

  /** Sets cells by hand, without advancing. */
  public void paint(Pattern shape, int state) {
    board.paint(shape, state);
  }

  /** Fills the selection with a soup of the typed density and symmetry. */
  public void randomiseSelection(int seed) {
    editor.randomise(new Start.Seeded(seed, inputs.density(), inputs.text(Input.SYMMETRY)));
  }

  /** Sets one cell. A finite field counts from 0 at its top left; the plane, from its origin. */
  public void setCell(String column, String row, boolean alive) {
    BigInteger x = NumberParser.integer(column);
    BigInteger y = NumberParser.integer(row);
    Topology field = board.topology();
    Pattern cell = Pattern.EMPTY;
    if (x != null && y != null) {
      cell = new PatternBuilder().set(field.left(), field.top(), 1).build().translated(x, y);
    }
    if (field.hasEdges() && cell.croppedTo(field).isEmpty()) {
      throw field.isFinite()
          ? new InputException("life.bad.cell", field.width() - 1, field.height() - 1)
          : new InputException("life.bad.cellOnStrip", field.width() + field.height() - 1);
    }
    if (cell.isEmpty()) {
      throw new InputException("life.bad.cellOnPlane");
    }
    paint(cell, alive ? editor.pickedState() : 0);
  }

  /** Changes the rule and keeps the cells, as the slider and the toggles do. */
  public void setRule(Rule rule) {
    if (!rule.source().equals(board.rule().source())) {
      Board before = beforeRules == null ? board.snapshot() : beforeRules;
      board.replace(
          before.withRule(rule).withCells(before.cells().carried(before.rule(), rule)),
          ChangeKind.RULE);
      beforeRules = before;
    }
    inputs.set(Input.RULE, rule.toString());
    pauseInLabMode();
  }

  /** Applies the typed rule, and the field too if a suffix such as ":T40,30" gives one. */
  public void applyRule() {
    if (inputs.text(Input.RULE).equals(board.rule().toString())) {
      return;
    }
    RuleSpec typed = inputs.rule();
    if (inputs.text(Input.RULE).indexOf(':') >= 0) {
      BigInteger lost = outside(typed.topology());
      if (lost.signum() > 0) {
        throw new InputException("life.rule.cutsOff", lost);
      }
      if (typed.rule().range() < board.rule().range()) {
        // The new field may be too small for the present rule.
        setRule(typed.rule());
      }
      setField(typed.topology());
    }
    setRule(typed.rule());
  }

  /** The refusal has the counts and the size, for the page to ask with. */
  private void refuseCuttingSize() {
    Topology field = choices.pendingField();
    BigInteger lost = field == null ? BigInteger.ZERO : outside(field);
    if (field != null && lost.signum() > 0) {
      player.pause();
      throw new InputException(loss(field, lost));
    }
  }

  /** Says that so many cells lie outside this field. */
  public Message loss(Topology field, BigInteger lost) {
    return Message.of(
        CUTS_OFF,
        lost,
        board.snapshot().cells().population(),
        field.isBoundedX() ? field.width() : "∞",
        field.isBoundedY() ? field.height() : "∞");
  }

  /** How many cells, marks included, lie outside this field. */
  public BigInteger outside(Topology field) {
    Box bounds = field.hasEdges() ? board.occupied() : null;
    // Triangles may have to move by a cell.
    if (bounds == null
        || (bounds.liesOn(field) && board.rule().geometry() != Geometry.TRIANGULAR)) {
      return BigInteger.ZERO;
    }
    Pattern cells = board.snapshot().carriedTo(field).cells();
    return cells.population().subtract(cells.croppedTo(field).population());
  }

  /** Changes the edges or the size, about the middle, and keeps the cells that fit. */
  public void setField(Topology field) {
    if (!field.equals(board.topology())) {
      choices.setField(field);
    }
    pauseInLabMode();
  }

  /** Applies what Play and Step apply, and says whether that built a new field. */
  private boolean prepareToRun() {
    choices.check();
    applyRule();
    if (labMode && choices.anyPending()) {
      choices.restart();
      return true;
    }
    refuseCuttingSize();
    return board.topology().hasEdges() && choices.resize();
  }

  private void pauseInLabMode() {
    if (labMode) {
      player.pause();
    }
  }
}
