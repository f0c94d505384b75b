package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.text.Member;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes and reads a lesson as the maps, lists, strings and numbers of JSON. */
public final class LessonFormat {
  public static final int MAX_TITLE = 200;
  public static final int MAX_TEXT = 2000;
  public static final int MAX_OPTIONS = 6;
  public static final int MAX_PERIOD = 1000;
  public static final int MAX_GENERATIONS = 10_000;

  /** The most characters of RLE in all the steps. */
  private static final int MAX_BOARD_TEXT = 500_000;

  /** How far from the origin a view, a zone or a target may start. */
  private static final int MAX_PLACE = 1_000_000;

  private static final int VERSION = 1;
  private static final int MAX_LANGUAGES = 8;
  private static final int BOARD_MEGABYTES = 2;
  private static final String WRONG = "lesson.bad.field";

  private LessonFormat() {}

  public static Map<String, Object> write(Lesson lesson) {
    List<Object> steps = new ArrayList<>();
    lesson.steps().forEach(step -> steps.add(write(step)));
    Map<String, Object> all = new LinkedHashMap<>();
    all.put("format", VERSION);
    put(all, "title", lesson.title());
    all.put("steps", steps);
    return all;
  }

  private static Map<String, Object> write(Step step) {
    Map<String, Object> all = new LinkedHashMap<>();
    put(all, "title", step.title());
    put(all, "text", step.text());
    put(all, "hint", step.hint());
    put(all, "after", step.after());
    all.put("board", Rle.write(step.board()));
    all.put("view", write(step.view()));
    if (!step.zone().equals(Step.usualZone(step.view()))) {
      all.put("zone", write(step.zone()));
    }
    List<Object> controls = new ArrayList<>();
    for (Control control : Control.values()) {
      if (step.shows(control)) {
        controls.add(control.id());
      }
    }
    all.put("controls", controls);
    all.put("goal", write(step.goal()));
    return all;
  }

  public static Map<String, Object> write(Goal goal) {
    Goal.Kind kind = goal.kind();
    Map<String, Object> all = new LinkedHashMap<>();
    all.put("kind", kind.id());
    if (kind.uses(Goal.Field.CELLS)) {
      all.put("cells", goal.cells());
    }
    if (kind.uses(Goal.Field.PERIOD)) {
      all.put("period", goal.period());
    }
    if (kind.uses(Goal.Field.GENERATIONS)) {
      all.put("generations", goal.generations());
    }
    if (kind.uses(Goal.Field.TARGET)) {
      all.put("target", write(goal.target()));
    }
    if (kind.uses(Goal.Field.OPTIONS)) {
      List<Object> options = new ArrayList<>();
      for (Goal.Option option : goal.options()) {
        Map<String, Object> one = new LinkedHashMap<>();
        put(one, "text", option.text());
        put(one, "reply", option.reply());
        options.add(one);
      }
      all.put("options", options);
      all.put("answer", goal.answer());
    }
    return all;
  }

  private static List<Object> write(Box box) {
    return List.of(
        box.x().intValue(), box.y().intValue(), box.width().intValue(), box.height().intValue());
  }

  private static void put(Map<String, Object> all, String key, Words words) {
    if (!words.equals(Words.NONE)) {
      all.put(key, words.byLanguage().containsKey("") ? words.in("") : words.byLanguage());
    }
  }

  /**
   * Reads what {@link #write} gave, which may be a draft: see {@link Lesson#checked}.
   *
   * @throws InputException naming the step and the field that is wrong, or if the format is newer
   */
  public static Lesson read(@Nullable Object json) {
    Member all = new Member(WRONG, "lesson", json);
    if (all.get("format").number(1, Integer.MAX_VALUE) > VERSION) {
      throw new InputException("lesson.newer");
    }
    allow(all, "format", "title", "steps");
    List<Member> given = all.get("steps").items();
    if (given.isEmpty() || given.size() > Lesson.MAX_STEPS) {
      throw new InputException("lesson.bad.steps", Lesson.MAX_STEPS);
    }
    List<Step> steps = new ArrayList<>();
    int boardText = 0;
    for (Member step : given) {
      try {
        boardText += step.get("board").text().length();
        if (boardText > MAX_BOARD_TEXT) {
          throw new InputException("lesson.bad.boardText", BigInteger.valueOf(MAX_BOARD_TEXT));
        }
        steps.add(stepIn(step));
      } catch (InputException refusal) {
        throw new InputException("lesson.inStep", steps.size() + 1, refusal.problem());
      }
    }
    return new Lesson(wordsIn(all, "title", MAX_TITLE), steps);
  }

  private static Step stepIn(Member step) {
    allow(step, "title", "text", "hint", "after", "board", "view", "zone", "controls", "goal");
    Board board = readBoard(step.get("board").text());
    Box view = boxIn(step, "view", Step.MAX_VIEW);
    Set<Control> controls = new HashSet<>();
    for (Member control : step.get("controls").items()) {
      controls.add(oneOf(Control.values(), Control::id, control));
    }
    return new Step(
        wordsIn(step, "title", MAX_TITLE),
        wordsIn(step, "text", MAX_TEXT),
        wordsIn(step, "hint", MAX_TEXT),
        wordsIn(step, "after", MAX_TEXT),
        board,
        view,
        step.has("zone") ? boxIn(step, "zone", Step.MAX_ZONE) : Step.usualZone(view),
        controls,
        goalIn(step.get("goal")));
  }

  /** Reads a step's board, or a pupil's, from RLE. It is at generation 0 whatever that says. */
  static Board readBoard(String rle) {
    Board board = Rle.read(rle, BOARD_MEGABYTES).withGeneration(BigInteger.ZERO);
    Step.requireSuited(board);
    return board;
  }

  public static Goal readGoal(@Nullable Object json) {
    return goalIn(new Member(WRONG, "goal", json));
  }

  private static Goal goalIn(Member goal) {
    allow(goal, "kind", "cells", "period", "generations", "target", "options", "answer");
    Goal.Kind kind = oneOf(Goal.Kind.values(), Goal.Kind::id, goal.get("kind"));
    List<Goal.Option> options = new ArrayList<>();
    if (kind.uses(Goal.Field.OPTIONS)) {
      for (Member option : goal.get("options").items()) {
        allow(option, "text", "reply");
        options.add(
            new Goal.Option(
                wordsIn(option, "text", MAX_TITLE), wordsIn(option, "reply", MAX_TEXT)));
      }
      if (options.size() < 2 || options.size() > MAX_OPTIONS) {
        throw new InputException("lesson.bad.options", MAX_OPTIONS);
      }
    }
    int fewest = kind == Goal.Kind.WATCH ? 0 : 1;
    return new Goal(
        kind,
        kind.uses(Goal.Field.CELLS) ? numberIn(goal, "cells", 1, Step.MAX_CELLS) : 0,
        kind.uses(Goal.Field.PERIOD) ? numberIn(goal, "period", 2, MAX_PERIOD) : 0,
        kind.uses(Goal.Field.GENERATIONS)
            ? numberIn(goal, "generations", fewest, MAX_GENERATIONS)
            : 0,
        kind.uses(Goal.Field.TARGET) ? boxIn(goal, "target", Step.MAX_VIEW) : Box.of(0, 0, 1, 1),
        options,
        options.isEmpty() ? 0 : numberIn(goal, "answer", 1, options.size()));
  }

  private static int numberIn(Member parent, String key, int least, int most) {
    try {
      return (int) parent.get(key).number(least, most);
    } catch (InputException wrong) {
      throw new InputException("lesson.bad.number", key, least, BigInteger.valueOf(most));
    }
  }

  private static Box boxIn(Member parent, String key, int longestSide) {
    List<Member> four = parent.get(key).items();
    if (four.size() != 4) {
      throw parent.get(key).wrong();
    }
    int width = (int) four.get(2).number(1, MAX_PLACE);
    int height = (int) four.get(3).number(1, MAX_PLACE);
    if (Math.max(width, height) > longestSide) {
      throw new InputException("lesson.bad.box", key, longestSide);
    }
    return Box.of(
        (int) four.get(0).number(-MAX_PLACE, MAX_PLACE),
        (int) four.get(1).number(-MAX_PLACE, MAX_PLACE),
        width,
        height);
  }

  private static Words wordsIn(Member parent, String key, int longest) {
    if (!parent.has(key)) {
      return Words.NONE;
    }
    Member words = parent.get(key);
    Map<String, String> byLanguage = new TreeMap<>();
    if (words.isText()) {
      byLanguage.put("", words.text());
    } else {
      words.keys().forEach(language -> byLanguage.put(language, words.get(language).text()));
    }
    if (byLanguage.isEmpty() || byLanguage.size() > MAX_LANGUAGES) {
      throw words.wrong();
    }
    for (String text : byLanguage.values()) {
      if (text.length() > longest) {
        throw new InputException("lesson.bad.long", key, BigInteger.valueOf(longest));
      }
    }
    return new Words(byLanguage);
  }

  private static <T> T oneOf(T[] all, Function<T, String> id, Member given) {
    for (T each : all) {
      if (id.apply(each).equals(given.text())) {
        return each;
      }
    }
    throw new InputException("lesson.bad.unknown", Excerpt.of(given.text()));
  }

  /** A mistyped name would otherwise lose its value in silence. */
  private static void allow(Member object, String... keys) {
    for (String key : object.keys()) {
      if (!List.of(keys).contains(key)) {
        throw new InputException("lesson.bad.unknown", Excerpt.of(key));
      }
    }
  }
}
