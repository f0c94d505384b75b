package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.NumberParser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A battle's size and terms as typed, right or wrong: the draft that Apply puts into force. */
public final class TypedSettings {
  public static final List<String> NAMES =
      List.of("width", "height", "rule", "edges", "seed", "limit");

  /** Those of them that a grid does not show by itself. */
  static final List<String> TERMS = List.of("rule", "edges", "seed", "limit");

  private final Map<String, String> texts = new LinkedHashMap<>();

  /** Asks for the text of each of the {@link #NAMES}. */
  public TypedSettings(UnaryOperator<String> textOf) {
    for (String name : NAMES) {
      texts.put(name, textOf.apply(name));
    }
  }

  static TypedSettings of(Armies armies, Terms terms) {
    return new TypedSettings(
        name ->
            switch (name) {
              case "width" -> Integer.toString(armies.width());
              case "height" -> Integer.toString(armies.height());
              case "rule" -> terms.rule().rule().toString();
              case "edges" -> terms.edges();
              case "seed" -> Long.toString(terms.seed());
              default -> Integer.toString(terms.limit());
            });
  }

  public String get(String name) {
    return texts.getOrDefault(name, "");
  }

  public TypedSettings with(String changed, String text) {
    return new TypedSettings(name -> name.equals(changed) ? text : get(name));
  }

  /** Whether this one setting would be refused, whatever the others are. */
  public boolean isWrong(String name) {
    Armies any = Armies.none(1, 1);
    TypedSettings alone = of(any, Terms.DEFAULT).with(name, get(name));
    try {
      alone.terms();
      alone.resize(any);
      return false;
    } catch (InputException refusal) {
      return true;
    }
  }

  public Terms terms() {
    return Terms.parse(get("rule"), get("edges"), get("seed"), get("limit"));
  }

  public Armies resize(Armies armies) {
    return armies.resized(
        NumberParser.smallCount(get("width")), NumberParser.smallCount(get("height")));
  }
}
