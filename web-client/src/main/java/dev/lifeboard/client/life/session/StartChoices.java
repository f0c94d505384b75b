package dev.lifeboard.client.life.session;

import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the chosen start and the size in force in step with the board, and says which of the values
 * typed since are pending.
 */
public final class StartChoices implements LiveBoard.Listener {
  private final LiveBoard board;
  private final Inputs inputs;
  private final WorkTracker workTracker;
  private Size size;
  private Start start;
  private String ruleText;

  /** Whether the seed or density differs from what it was when a start was last chosen. */
  private boolean soupChosen;

  private String settledSeed = Input.SEED.initial();
  private String settledDensity = Input.DENSITY.initial();

  /** Whether the board holds the person's own work, rather than just a run of the start. */
  private boolean edited;

  StartChoices(LiveBoard board, Inputs inputs, WorkTracker workTracker) {
    this.workTracker = workTracker;
    this.board = board;
    this.inputs = inputs;
    size = inputs.size();
    start = inputs.soup();
    ruleText = inputs.text(Input.RULE);
    board.listen(this);
  }

  public SessionSetup setup() {
    return new SessionSetup(start, size, soupChosen, edited, settledSeed, settledDensity);
  }

  public boolean isSizePending() {
    boolean matters = board.topology().hasEdges() || soupChosen || start instanceof Start.Seeded;
    return matters && isValid(Input.WIDTH, Input.HEIGHT) && !inputs.size().equals(size);
  }

  public boolean isSoupPending() {
    return soupChosen && isValid(Input.SEED, Input.DENSITY) && !inputs.soup().equals(start);
  }

  boolean anyPending() {
    return isSizePending() || isSoupPending();
  }

  /**
   * The field that another's edges and shifts would give. Leaving the plane takes the typed size.
   */
  public Topology fieldWith(Topology like) {
    boolean leavesPlane = !board.topology().isFinite() && like.hasEdges();
    return (leavesPlane ? inputs.size() : size)
        .withEdgesOf(like)
        .shifted(like.shiftX(), like.shiftY());
  }

  void resume(SessionSetup setup) {
    start = setup.start();
    size = setup.size();
    soupChosen = setup.soupChosen();
    edited = setup.edited();
    settledSeed = setup.settledSeed();
    settledDensity = setup.settledDensity();
  }

  void choose(Start chosen) {
    start = chosen;
    edited = false;
    settle();
  }

  /** Takes the typed seed and density as those in force. */
  void settle() {
    soupChosen = false;
    settledSeed = inputs.text(Input.SEED);
    settledDensity = inputs.text(Input.DENSITY);
  }

  /** A seed or density that is typed back to what it was no longer asks for a soup. */
  void soupTyped() {
    soupChosen =
        !inputs.text(Input.SEED).trim().equals(settledSeed.trim())
            || !inputs.text(Input.DENSITY).trim().equals(settledDensity.trim());
  }

  /** Makes the next start a soup of whatever seed and density are typed by then. */
  void chooseTypedSoup() {
    soupChosen = true;
  }

  /** Puts the size, seed and density in force back into the inputs. */
  void cancelPending() {
    adopt(size);
    inputs.set(Input.SEED, settledSeed);
    inputs.set(Input.DENSITY, settledDensity);
    soupChosen = false;
  }

  /**
   * The field that keeping the cells at the typed size would give, if they are the person's own.
   */
  @Nullable Topology pendingField() {
    boolean own = edited || start instanceof Start.Fixed;
    return own && !inputs.size().equals(size) ? fieldOf(inputs.size()) : null;
  }

  /** Whether applying what is pending makes a soup, and so keeps no cell. */
  boolean wouldRestart() {
    return soupChosen || (start instanceof Start.Seeded && !edited);
  }

  void markEdited() {
    edited = true;
  }

  /** Puts the rule and the size in force back into the inputs. */
  void dropPending() {
    adopt(size);
    inputs.set(Input.RULE, ruleText);
  }

  /** Refuses to go on while a value that makes a field is wrong. */
  void check() {
    inputs.check(Input.WIDTH, Input.HEIGHT, Input.SEED, Input.DENSITY);
  }

  /** A soup is made anew, and a drawing or a pattern is kept. */
  void applyPending() {
    if (wouldRestart()) {
      restart();
    } else {
      resize();
    }
  }

  /** Puts the chosen start on the board, at the typed size. */
  void restart() {
    check();
    Start chosen = soupChosen ? inputs.soup() : start;
    Size typed = inputs.size();
    boolean sameSize = typed.equals(size);
    board.replace(
        new Board(board.rule(), fieldOf(typed), chosen.generation(), chosen.cells(typed)),
        ChangeKind.START);
    if (chosen instanceof Start.Seeded) {
      workTracker.started(Origin.RANDOM);
    } else {
      workTracker.reset(sameSize);
    }
    choose(chosen);
    adopt(typed);
  }

  /** Gives the board the typed size, and says whether that was a change. */
  boolean resize() {
    Size typed = inputs.size();
    if (typed.equals(size)) {
      return false;
    }
    setField(fieldOf(typed));
    adopt(typed);
    return true;
  }

  /** Takes the board to another field, and the start with it. */
  void setField(Topology field) {
    Start carried = startOn(field);
    board.replace(board.snapshot().carriedTo(field), ChangeKind.FIELD);
    start = carried;
  }

  private Start startOn(Topology field) {
    return start instanceof Start.Fixed fixed
        ? new Start.Fixed(
            fixed.generation(),
            Board.of(board.rule(), board.topology(), fixed.pattern()).carriedTo(field).cells())
        : start;
  }

  /** What brings back the chosen start as it is now, with its values in the inputs. */
  Runnable memento() {
    SessionSetup kept = setup();
    return () -> {
      resume(kept);
      cancelPending();
      dropPending();
      if (start instanceof Start.Seeded soup) {
        inputs.show(soup);
        settle();
      }
    };
  }

  @Override
  public void changed(ChangeKind change) {
    if (!board.rule().toString().equals(ruleText)) {
      ruleText = board.rule().toString();
      inputs.set(Input.RULE, ruleText);
    }
    Size now = size.on(board.topology());
    if (!now.equals(size)) {
      adopt(now);
    }
    if (change == ChangeKind.EDIT) {
      if (board.generation().signum() == 0) {
        choose(new Start.Fixed(BigInteger.ZERO, board.snapshot().cells()));
      }
      edited = true;
    }
  }

  /** A field's own sides prevail, since a sphere has no say in its height. */
  private void adopt(Size wanted) {
    size = wanted.on(board.topology());
    inputs.set(Input.WIDTH, Integer.toString(size.width()));
    inputs.set(Input.HEIGHT, Integer.toString(size.height()));
  }

  /** The present edges at a size; a shifted join lasts only while the size does. */
  private Topology fieldOf(Size wanted) {
    return wanted.equals(size) ? board.topology() : wanted.withEdgesOf(board.topology());
  }

  private boolean isValid(Input one, Input other) {
    return inputs.problem(one) == null && inputs.problem(other) == null;
  }
}
