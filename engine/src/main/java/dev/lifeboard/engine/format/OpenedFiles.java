package dev.lifeboard.engine.format;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.text.Ascii;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pattern and its rules among files that are opened together, such as the members of a
 * zip. It names the files that it wants, is given their text, and then reads them.
 */
public final class OpenedFiles {
  /** The key of the warning that there were no cells, but only a rule. */
  public static final String ONLY_A_RULE = "format.files.onlyARule";

  /** How many files are read whose names do not tell what they hold. */
  private static final int MOST_UNKNOWN = 10;

  private final List<Integer> wanted = new ArrayList<>();
  private final List<String> paths;
  private final Map<String, String> rules = new HashMap<>();
  private int patternCount;
  private int characters;
  private String firstRule = "";
  private String patternPath = "";
  private @Nullable String pattern;

  /**
   * Chooses among files by their names, or takes a single one whatever it is called.
   *
   * @param zipName of the zip that holds them, or null. A pattern named as it is comes first.
   */
  public OpenedFiles(List<String> paths, @Nullable String zipName) {
    requireWithinLimits(paths.size(), 0);
    this.paths = paths;
    int first = -1;
    int unknown = 0;
    for (int at = 0; at < paths.size(); at++) {
      FileName name = FileName.of(paths.get(at));
      if (name.isPattern()) {
        patternCount++;
        boolean namesake = zipName != null && name.stem().equals(FileName.of(zipName).stem());
        first = first < 0 || namesake ? at : first;
      } else if (name.isRule()
          || (zipName == null && paths.size() == 1)
          || (name.mayBeEither() && unknown++ < MOST_UNKNOWN)) {
        wanted.add(at);
      }
    }
    if (first >= 0) {
      wanted.add(0, first);
    }
  }

  /** Whether a file that starts with these bytes is a zip, which may be an empty one. */
  public static boolean isZip(byte[] start) {
    return start.length >= 4
        && start[0] == 'P'
        && start[1] == 'K'
        && start[2] + 1 == start[3]
        && (start[2] == 3 || start[2] == 5);
  }

  /** Refuses more files, or more bytes in all, than may be opened together. */
  public static void requireWithinLimits(int count, double bytes) {
    if (count > Limits.FILES) {
      throw new InputException("format.files.tooMany", BigInteger.valueOf(Limits.FILES));
    }
    if (bytes > Limits.BYTES) {
      throw new InputException("format.tooLarge", Limits.MEGABYTES);
    }
  }

  /** The indexes of the files to {@link #add}, in that order. */
  public List<Integer> wanted() {
    return wanted;
  }

  public void add(int index, String text) {
    characters += text.length();
    requireWithinLimits(0, characters);
    FileName name = FileName.of(paths.get(index));
    InlineRules inline = new InlineRules(text, ReadOptions.DEFAULT);
    for (String rule : inline.namesIfAlone()) {
      addRule(rule, requireNonNull(inline.file(rule)));
    }
    if (name.isRule()) {
      addRule(name.stem(), text);
    } else if (pattern == null && inline.namesIfAlone().isEmpty()) {
      pattern = text;
      patternPath = Excerpt.of(paths.get(index));
    }
  }

  private void addRule(String name, String text) {
    firstRule = rules.isEmpty() ? name : firstRule;
    rules.putIfAbsent(Ascii.lowerCase(name), text);
  }

  public boolean hasPattern() {
    return pattern != null;
  }

  /** Looks for a rule's file among these, whatever the case of its name, and then elsewhere. */
  public Function<String, @Nullable String> rulesBefore(
      Function<String, @Nullable String> elsewhere) {
    return name -> {
      String text = rules.get(Ascii.lowerCase(name));
      return text == null ? elsewhere.apply(name) : text;
    };
  }

  /** Reads the pattern, or if there is none, gives an empty board under the first rule. */
  public PatternFile read(ReadOptions options) {
    Function<String, @Nullable String> ruleFiles = rulesBefore(options.ruleFiles());
    if (pattern != null) {
      PatternFile file = readPattern(pattern, options.withRuleFiles(ruleFiles));
      return patternCount > 1
          ? file.warning(Message.of("format.files.several", patternCount, patternPath))
          : file;
    }
    if (rules.isEmpty()) {
      throw new InputException("format.files.none");
    }
    Rule rule = RuleSpec.parse(firstRule, ruleFiles).rule();
    return PatternFile.of(Board.of(rule, Topology.INFINITE, Pattern.EMPTY))
        .warning(Message.of(ONLY_A_RULE, rule));
  }

  /** Reads every board of the pattern's text. */
  public List<PrintedBoard> readAll(ReadOptions options) {
    if (pattern == null) {
      throw new InputException("format.noPattern");
    }
    return Printout.read(pattern, options.withRuleFiles(rulesBefore(options.ruleFiles())));
  }

  /** Says which file is at fault, unless that is plain or the refusal must keep its key. */
  private PatternFile readPattern(String text, ReadOptions options) {
    try {
      return PatternReader.read(text, options);
    } catch (InputException refusal) {
      boolean named = patternCount > 1 && !refusal.problem().key().equals(PatternReader.CUT_OFF);
      throw named ? new InputException("format.files.in", patternPath, refusal.problem()) : refusal;
    }
  }
}
