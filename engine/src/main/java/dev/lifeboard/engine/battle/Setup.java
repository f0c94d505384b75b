package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A battle ready to be fought, as links and autosave keep it: a text grid and a few settings. No
 * outcome is ever stored, so none can be forged: whoever opens it fights it again.
 *
 * @param challenge what may be drawn, or null in free play
 */
public record Setup(Armies armies, Terms terms, @Nullable Challenge challenge, Names names) {
  public Setup {
    if (challenge != null) {
      challenge.check(armies);
    }
  }

  public Setup(Armies armies, Terms terms, @Nullable Challenge challenge) {
    this(armies, terms, challenge, Names.NONE);
  }

  /**
   * Reads a stored battle.
   *
   * @param stored gives a setting as text, or "" if it is absent and so has its default
   * @throws InputException if the grid or a setting is wrong, or the armies break their challenge
   */
  public static Setup read(String grid, UnaryOperator<String> stored) {
    Armies armies = GridReader.read(grid);
    TypedSettings defaults = TypedSettings.of(armies, GridComments.terms(grid, Terms.DEFAULT));
    TypedSettings settings =
        new TypedSettings(
            name -> stored.apply(name).isEmpty() ? defaults.get(name) : stored.apply(name));
    Names names = new Names(stored.apply("redName"), stored.apply("blueName"));
    return new Setup(armies, settings.terms(), challengeOf(stored), names);
  }

  private static @Nullable Challenge challengeOf(UnaryOperator<String> stored) {
    String turn = stored.apply("turn");
    if (turn.isEmpty()) {
      return null;
    }
    if (!turn.equals(Colour.RED.id()) && !turn.equals(Colour.BLUE.id())) {
      throw new InputException("battle.bad.turn", Excerpt.of(turn));
    }
    return Challenge.parse(
        stored.apply("budget"), turn.equals(Colour.RED.id()) ? Colour.RED : Colour.BLUE);
  }

  /** What {@link #read} needs beside the grid. */
  public Map<String, String> stored() {
    Map<String, String> stored = new LinkedHashMap<>();
    TypedSettings settings = settings();
    for (String name : TypedSettings.TERMS) {
      stored.put(name, settings.get(name));
    }
    if (challenge != null) {
      stored.put("turn", challenge.turn().id());
      stored.put("budget", Integer.toString(challenge.budget()));
    }
    for (Colour side : Colour.SIDES) {
      if (!names.of(side).isEmpty()) {
        stored.put(side.id() + "Name", names.of(side));
      }
    }
    return stored;
  }

  public TypedSettings settings() {
    return TypedSettings.of(armies, terms);
  }

  public Setup with(Armies others) {
    return new Setup(others, terms, challenge, names);
  }

  public Setup named(Names others) {
    return new Setup(armies, terms, challenge, others);
  }
}
