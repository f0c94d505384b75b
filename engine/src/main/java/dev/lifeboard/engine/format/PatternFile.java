package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.script.ScriptEditor;
import dev.lifeboard.engine.script.ScriptFrame;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern file says: a board and the words around it. Changing its rule or field adds a
 * warning for whatever that loses.
 *
 * @param name empty if there is none, as is the author
 * @param comments one line each
 * @param warnings what did not come through as written
 * @param scriptFrame the box from which a script in the comments measures, if they may hold one
 */
public record PatternFile(
    Board board,
    String name,
    String author,
    List<String> comments,
    List<Message> warnings,
    @Nullable Box scriptFrame) {
  private static final String STATES_DROPPED = "format.statesDropped";
  private static final String OUTSIDE = "format.outside";

  /** With no script to follow. */
  public PatternFile(
      Board board, String name, String author, List<String> comments, List<Message> warnings) {
    this(board, name, author, comments, warnings, null);
  }

  /** A board with nothing said about it. */
  public static PatternFile of(Board board) {
    return new PatternFile(board, "", "", List.of(), List.of());
  }

  /** The same words around another board. */
  public PatternFile withBoard(Board other) {
    return new PatternFile(other, name, author, comments, warnings, scriptFrame);
  }

  /** Under another rule, less the cells whose state it lacks, which a warning counts. */
  public PatternFile under(Rule rule) {
    return withBoard(board.withRule(rule))
        .keeping(
            board.cells().carried(board.rule(), rule).limitedTo(rule.states()), STATES_DROPPED);
  }

  /** On another field, less the cells that lie outside it, which a warning counts. */
  public PatternFile on(Topology field) {
    PatternFile moved = withBoard(board.withTopology(field));
    return field.hasEdges() ? moved.keeping(board.cells().croppedTo(field), OUTSIDE) : moved;
  }

  /** The warning that a rule or a field has cost it cells, or null if none has. */
  public @Nullable Message droppedCells() {
    for (Message warning : warnings) {
      if (warning.key().equals(STATES_DROPPED) || warning.key().equals(OUTSIDE)) {
        return warning;
      }
    }
    return null;
  }

  PatternFile warning(Message warning) {
    List<Message> all = new ArrayList<>(warnings);
    all.add(warning);
    return new PatternFile(board, name, author, comments, all, scriptFrame);
  }

  /** With its script measuring from the cells as they are now, as a reader of the file will. */
  PatternFile reframed(boolean keepsPosition) {
    if (scriptFrame == null) {
      return this;
    }
    Box frame =
        keepsPosition ? ScriptFrame.placed(ScriptFrame.around(board)) : ScriptFrame.around(board);
    return new PatternFile(
        board, name, author, ScriptEditor.reframed(comments, scriptFrame, frame), warnings, frame);
  }

  private PatternFile keeping(Pattern kept, String warningKey) {
    BigInteger lost = board.cells().population().subtract(kept.population());
    PatternFile rest = withBoard(board.withCells(kept));
    return lost.signum() > 0 ? rest.warning(Message.of(warningKey, lost)) : rest;
  }

  boolean hasWords() {
    return !name.isEmpty() || !author.isEmpty() || !comments.isEmpty();
  }
}
