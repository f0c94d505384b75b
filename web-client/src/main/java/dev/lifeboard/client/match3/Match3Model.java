package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.share.BoardOpener;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameWithTarget;
import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.match3.Move;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.engine.match3.Turn;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds the game in play and does what the player asks of it. A move changes the game at once and
 * whole; the {@link StepPlayer} only catches up, so no input can meet a half-made move.
 */
final class Match3Model {
  private static final String TOPIC = "match3";
  private static final String STEPS = "match3.steps";
  private static final Message WELCOME = Message.of("match3.say.welcome");

  private final Shell shell;
  private final StepPlayer stepPlayer;
  private final List<Runnable> listeners = new ArrayList<>();
  private GameWithTarget match = GameWithTarget.of(Game.deal(Setup.standard(0)).game(), null);
  private boolean open;
  private Origin origin = Origin.RANDOM;
  private int deals;
  private int edits;
  private boolean showsSteps = Preferences.isOn(STEPS);
  private long best;
  private boolean newBest;
  private Message commentary = WELCOME;
  private @Nullable Move hinted;
  private @Nullable Move refused;

  Match3Model(Shell shell, StepPlayer stepPlayer) {
    this.shell = shell;
    this.stepPlayer = stepPlayer;
  }

  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Starts another game. */
  void deal(Setup setup, @Nullable Game rival, Origin from) {
    boolean first = !open;
    Turn deal = Game.deal(setup);
    origin = from;
    deals++;
    change(GameWithTarget.of(deal.game(), rival), false);
    present(deal, showsSteps && (!first || setup.own() != null), () -> {});
  }

  /** Starts a game on a grid that the person has given, and shows the operations on it. */
  void dealOwn(Setup setup, Origin from) {
    showSteps(true);
    edits++;
    deal(setup, null, from);
  }

  /** Shows another game as it stands, at once. */
  void resume(GameWithTarget resumed, Origin from, boolean isNewBest) {
    origin = from;
    deals++;
    change(resumed, isNewBest);
    stepPlayer.cutTo(resumed.game());
  }

  /** Counts the games begun or resumed. */
  int deals() {
    return deals;
  }

  /** Counts the moves played and the grids typed on this page, whether or not they were undone. */
  int edits() {
    return edits;
  }

  Origin origin() {
    return origin;
  }

  void swap(Move move) {
    if (!takesMoves()) {
      return;
    }
    GameWithTarget before = match;
    Turn turn = game().play(move);
    if (turn.isRefused()) {
      refused = move;
      say(Message.of("match3.say.refused"));
      present(turn, showsSteps, () -> {});
      return;
    }
    Message said = commentary;
    edits++;
    change(match.with(turn.game()), turn.game().isOver() && BestScores.isBeatenBy(turn.game()));
    commentary = said;
    shell.notices().dismiss(TOPIC);
    shell.notices().dismiss(BoardOpener.TOPIC);
    if (newBest) {
      BestScores.keep(game());
    }
    present(turn, showsSteps, () -> conclude(before, turn));
  }

  void undo() {
    if (canUndo()) {
      change(match.with(game().undo()), false);
      stepPlayer.cutTo(game());
      say(Message.of("match3.say.undone"));
    }
  }

  void hint() {
    if (canHint()) {
      stepPlayer.finish();
    }
    if (takesMoves()) {
      Move move = game().hint();
      hinted = move;
      refused = null;
      Grid grid = game().grid();
      commentary = hintFor(move, at -> TileGrid.name(grid.at(at)));
      shell.announce(hintFor(move, at -> TileGrid.describe(grid, at)));
    }
  }

  void showSteps(boolean on) {
    showsSteps = on;
    Preferences.turn(STEPS, on);
    stepPlayer.finish();
  }

  boolean showsSteps() {
    return showsSteps;
  }

  /** False until the saved game, the link's or a new one is on the table. */
  boolean isOpen() {
    return open;
  }

  boolean takesMoves() {
    return canHint() && !stepPlayer.isBusy();
  }

  boolean canHint() {
    return open && !game().isOver();
  }

  boolean canUndo() {
    return game().movesMade() > 0;
  }

  /** Whether the last move has been made, and shown. */
  boolean isFinished() {
    return game().isOver() && !stepPlayer.isBusy();
  }

  GameWithTarget match() {
    return match;
  }

  Game game() {
    return match.game();
  }

  long best() {
    return best;
  }

  boolean isNewBest() {
    return newBest;
  }

  Message commentary() {
    return game().isOver() && commentary.key().equals(WELCOME.key())
        ? Message.of("match3.result.over")
        : commentary;
  }

  @Nullable Move hinted() {
    return hinted;
  }

  @Nullable Move refused() {
    return refused;
  }

  private void change(GameWithTarget next, boolean isNewBest) {
    match = next;
    open = true;
    best = BestScores.of(game().setup());
    newBest = isNewBest;
    commentary = WELCOME;
    hinted = null;
    refused = null;
    listeners.forEach(Runnable::run);
  }

  private void present(Turn turn, boolean byOperation, Runnable done) {
    stepPlayer.play(byOperation ? turn.operations() : turn.steps(), byOperation, turn.game(), done);
  }

  private void conclude(GameWithTarget before, Turn turn) {
    best = BestScores.of(game().setup());
    BigInteger gain = BigInteger.valueOf(game().score() - before.game().score());
    Message said =
        turn.waves() > 1
            ? Message.of("match3.say.cascade", gain, turn.waves())
            : Message.of("match3.say.scored", gain);
    if (match.isAhead() && !before.isAhead()) {
      said =
          Message.of(match.rival() == null ? "match3.say.pastPar" : "match3.say.pastRival", said);
    }
    if (turn.isReshuffled()) {
      shell.notices().brief(TOPIC, Message.of("match3.step.reshuffle"));
    }
    commentary = said;
    shell.announce(Message.of("match3.say.total", said, BigInteger.valueOf(game().score())));
  }

  private void say(Message message) {
    commentary = message;
    shell.announce(message);
  }

  private static Message hintFor(Move move, Function<Position, Message> tile) {
    return Message.of("match3.say.hint", tile.apply(move.from()), tile.apply(move.to()));
  }
}
