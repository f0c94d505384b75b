package dev.lifeboard.engine.format;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How to read a pattern file.
 *
 * @param lenient whether a file that is cut off, or that contradicts itself, opens with a warning
 * @param swapped whether the other of a picture's two symbols is the live one
 * @param megabytes the memory that the cells may take
 * @param progress hears now and then what share of a long text has been read, from 0 to 1
 * @param ruleFiles gives the text of the rule file for a name, if there is one
 * @param tableRule the rule of a table of states, which cannot name its own
 */
public record ReadOptions(
    boolean lenient,
    boolean swapped,
    int megabytes,
    DoubleConsumer progress,
    Function<String, @Nullable String> ruleFiles,
    Rule tableRule) {
  public static final ReadOptions DEFAULT =
      new ReadOptions(
          false, false, Limits.CELL_MEGABYTES, share -> {}, name -> null, LifeRule.LIFE);

  public ReadOptions withLenient(boolean on) {
    return new ReadOptions(on, swapped, megabytes, progress, ruleFiles, tableRule);
  }

  public ReadOptions withSwapped(boolean on) {
    return new ReadOptions(lenient, on, megabytes, progress, ruleFiles, tableRule);
  }

  /** Lowers the limit on memory, if this is lower. */
  public ReadOptions withMegabytes(int most) {
    return new ReadOptions(
        lenient, swapped, Math.min(most, megabytes), progress, ruleFiles, tableRule);
  }

  public ReadOptions withProgress(DoubleConsumer listener) {
    return new ReadOptions(lenient, swapped, megabytes, listener, ruleFiles, tableRule);
  }

  public ReadOptions withRuleFiles(Function<String, @Nullable String> files) {
    return new ReadOptions(lenient, swapped, megabytes, progress, files, tableRule);
  }

  public ReadOptions withTableRule(Rule rule) {
    return new ReadOptions(lenient, swapped, megabytes, progress, ruleFiles, rule);
  }
}
