package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.ScriptFrame;
import dev.lifeboard.engine.split.SplitPoint;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pattern file while it is being read. Every reader reports to it, so it is the one place that
 * holds cells to the rule, the grid and the limits.
 */
final class PatternFileBuilder {
  private final LineScanner lines;
  private final Metadata words = new Metadata();
  private final List<Message> warnings = new ArrayList<>();
  private final PatternBuilder builder;
  private int cellCount;
  private String ruleText = "";
  private RuleSpec spec = new RuleSpec(LifeRule.LIFE, Topology.INFINITE);
  private boolean strangeMarks;
  private boolean wordsPassedOver;
  private BigInteger generation = BigInteger.ZERO;

  PatternFileBuilder(LineScanner lines) {
    this.lines = lines;
    this.builder = new PatternBuilder(lines.megabytes());
  }

  Metadata words() {
    return words;
  }

  Rule rule() {
    return spec.rule();
  }

  /** The rule as the file spelt it, or nothing if it has not. */
  String ruleText() {
    return ruleText;
  }

  Topology topology() {
    return spec.topology();
  }

  /** Takes the rule, with any grid, that the current line gives. */
  void setRule(String text) {
    setRule(text, lines.number());
  }

  void setRule(String text, int lineNumber) {
    try {
      spec = RuleSpec.parse(text, lines.options().ruleFiles());
    } catch (InputException refusal) {
      // A fault in a rule's definition names its own place, and a want of memory has none.
      String key = refusal.problem().key();
      throw key.startsWith("table.") || key.equals("pattern.tooIntricate")
          ? refusal
          : new InputException("format.atLine", lineNumber, refusal.problem());
    }

    ruleText = text;
  }

  void setRule(Rule rule) {
    spec = new RuleSpec(rule, topology());
  }

  void setTopology(Topology topology) {
    spec = new RuleSpec(rule(), topology);
  }

  void setGeneration(BigInteger generation) {
    this.generation = generation;
  }

  void warn(Message warning) {
    warnings.add(warning);
  }

  /** Refuses the file, unless the reading is lenient: then this is only a warning. */
  void refuse(Message problem) {
    if (!lines.options().lenient()) {
      throw new InputException(problem);
    }
    warn(problem);
  }

  /** Refuses a file whose end is evidently missing, for the reason with this key. */
  void refuseAsCutOff(String key, Object... values) {
    refuse(Message.of(PatternReader.CUT_OFF, Message.of(key, values)));
  }

  /** Notes that the current line is words, such as a comment that a mail program wrapped. */
  void passOverWords() {
    if (!wordsPassedOver) {
      warn(lines.here(Message.of("format.words")));
    }
    wordsPassedOver = true;
  }

  /** The state that a cell written as {@code written}, at this index of the line, has here. */
  int state(int written, int index) {
    if (written < rule().states()) {
      return written;
    }
    Message fault =
        lines.here(index, Message.of("format.state", written, rule(), rule().states() - 1));
    if (!rule().hasMarks()) {
      throw new InputException(fault);
    }
    // Stored boards may have marks that their rule lacks. Odd ones are alive.
    if (!strangeMarks) {
      refuse(fault);
    }
    strangeMarks = true;
    return written & 1;
  }

  /** Adds a run of cells in one state, which the current line gives, and returns the x after it. */
  int run(int x, int y, int length, int state) {
    int end = step(x, length);
    if (state != 0) {
      if (length > Limits.CELLS - cellCount) {
        throw lines.error("format.cells", BigInteger.valueOf(Limits.CELLS));
      }
      cellCount += length;
      builder.run(x, y, length, state);
    }
    return end;
  }

  /** A coordinate moved on by a count, unless that takes it out of reach. */
  int step(int coordinate, int count) {
    if (coordinate > Limits.REACH - count) {
      throw lines.error("format.reach", BigInteger.valueOf(Limits.REACH));
    }
    return coordinate + count;
  }

  /** The runs so far, where the reader put them. */
  Pattern cells() {
    return builder.build();
  }

  /** The file of a table of this size, which is a walled field unless a rule has said otherwise. */
  PatternFile finishTable(int width, int height) {
    Topology field = Topology.wall(width, height);
    if (!topology().hasEdges() && !ruleText.contains(":")) {
      setTopology(field);
    }
    return finish(cells().translated(field.left(), field.top()));
  }

  /** The file, with these cells in their final place and any outside the grid dropped. */
  PatternFile finish(Pattern cells) {
    return finish(cells, null);
  }

  @SplitPoint(SplitPoint.RARE)
  private static List<Message> scriptWarnings(List<String> comments) {
    return Script.of(comments).warnings();
  }

  /** The same for a file whose rows start at this cell, which may be before any live one. */
  PatternFile finish(Pattern cells, @Nullable Box corner) {
    if (words.wereCut()) {
      warn(Message.of("format.commentsCut", BigInteger.valueOf(Limits.COMMENTS)));
    }
    Board board = new Board(rule(), Topology.INFINITE, generation, cells);
    Box frame = null;
    if (Script.mayBeIn(words.comments())) {
      warnings.addAll(scriptWarnings(words.comments()));
      Box box = cells.bounds();
      frame =
          ScriptFrame.placed(
              ScriptFrame.around(
                  topology(), box == null || corner == null ? box : box.union(corner)));
    }
    return new PatternFile(board, words.name(), words.author(), words.comments(), warnings, frame)
        .under(rule())
        .on(topology());
  }
}
