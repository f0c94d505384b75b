package dev.lifeboard.client.life.session;

import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;

/**
 * Tells one piece of work on the board from the next, and keeps where each came from and the name,
 * author and comments that came with it.
 */
public final class WorkTracker implements LiveBoard.Listener {
  private static final PatternFile NO_WORDS =
      PatternFile.of(Board.of(LifeRule.LIFE, Topology.INFINITE, Pattern.EMPTY));

  /** The number tells these words from any others; it is 0 for none. */
  private record Source(Origin origin, PatternFile words, int number) {}

  private final LiveBoard board;
  private Source current = new Source(Origin.RANDOM, NO_WORDS, 0);

  /** That of the chosen start, which differs after Clear. */
  private Source ofStart = current;

  private int files;
  private int lastOpened;
  private int work;
  private int edits;
  private boolean editedMidRun;

  WorkTracker(LiveBoard board) {
    this.board = board;
    board.listen(this);
  }

  /** Changes whenever the board is replaced by something that cannot lead back to it. */
  public int work() {
    return work;
  }

  /** How many times the person has changed this piece of work, other than by running it. */
  public int edits() {
    return edits;
  }

  public Origin origin() {
    return current.origin();
  }

  /** A file without cells, which has no words either unless {@link #wordsNumber} is above 0. */
  public PatternFile words() {
    return current.words();
  }

  public int wordsNumber() {
    return current.number();
  }

  /** Whether the words are those of the file last opened, and were neither resumed nor edited. */
  public boolean areWordsFresh() {
    return current.number() == lastOpened;
  }

  /** Gives this piece of work another name, author and comments, which counts as an edit. */
  void reword(PatternFile words) {
    Source reworded = new Source(current.origin(), words.withBoard(NO_WORDS.board()), ++files);
    ofStart =
        current.origin() == Origin.EMPTY && ofStart.origin() != Origin.EMPTY ? ofStart : reworded;
    current = reworded;
    edits++;
  }

  /** The board is a new chosen start, with no words. */
  void started(Origin origin) {
    ofStart = new Source(origin, NO_WORDS, 0);
    begin(ofStart);
  }

  /** A file that was opened or pasted may have been typed for the purpose, so it counts as made. */
  void opened(PatternFile file, Origin origin) {
    ofStart = new Source(origin, file.withBoard(NO_WORDS.board()), ++files);
    begin(ofStart);
    edits = origin == Origin.FILE ? 1 : 0;
    lastOpened = files;
  }

  void resumed(PatternFile file, Origin origin) {
    opened(file, origin);
    lastOpened = 0;
    edits = 0;
    editedMidRun = board.generation().signum() > 0;
  }

  void cleared() {
    begin(new Source(Origin.EMPTY, NO_WORDS, 0));
  }

  /** The board is the chosen start again, which is the same work if the start holds all of it. */
  @SuppressWarnings("ReferenceEquality") // An equal source that was chosen afresh is other work.
  void reset(boolean whole) {
    if (!whole || editedMidRun || current != ofStart) {
      begin(ofStart);
    }
  }

  /** What brings back the words and the origin as they are now. */
  @SuppressWarnings("ReferenceEquality") // As above.
  Runnable memento() {
    Source kept = current;
    Source keptOfStart = ofStart;
    int keptWork = work;
    return () -> {
      ofStart = keptOfStart;
      if (work != keptWork || current != kept) {
        begin(kept);
      }
    };
  }

  @Override
  public void changed(ChangeKind change) {
    edits += change == ChangeKind.START || change == ChangeKind.TRAVEL ? 0 : 1;
    if (change == ChangeKind.EDIT && board.generation().signum() == 0) {
      ofStart = current;
    } else if (change == ChangeKind.EDIT) {
      editedMidRun = true;
    }
  }

  private void begin(Source source) {
    current = source;
    work++;
    edits = 0;
    editedMidRun = false;
  }
}
