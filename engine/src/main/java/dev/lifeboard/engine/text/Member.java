package dev.lifeboard.engine.text;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value of unknown type from JSON's maps and lists, with the name to refuse it by. */
public final class Member {
  private final String refusal;
  private final String name;
  private final @Nullable Object value;

  /** The refusal is the key of the message that names a wrong member. */
  public Member(String refusal, String name, @Nullable Object value) {
    this.refusal = refusal;
    this.name = name;
    this.value = value;
  }

  public boolean has(String key) {
    return map().containsKey(key);
  }

  public Member get(String key) {
    return new Member(refusal, key, map().get(key));
  }

  public List<String> keys() {
    List<String> keys = new ArrayList<>();
    map().keySet().forEach(key -> keys.add(key.toString()));
    return keys;
  }

  public List<Member> items() {
    if (!(value instanceof List<?> list)) {
      throw wrong();
    }
    List<Member> items = new ArrayList<>();
    list.forEach(item -> items.add(new Member(refusal, name, item)));
    return items;
  }

  public boolean isText() {
    return value instanceof String;
  }

  public String text() {
    if (value instanceof String text) {
      return text;
    }
    throw wrong();
  }

  /** A whole number. */
  public long number(long least, long most) {
    if (!(value instanceof Number given)) {
      throw wrong();
    }
    double number = given.doubleValue();
    if (number < (double) least || number > (double) most || number != Math.rint(number)) {
      throw wrong();
    }
    return (long) number;
  }

  public InputException wrong() {
    return new InputException(refusal, Excerpt.of(name));
  }

  private Map<?, ?> map() {
    if (value instanceof Map<?, ?> map) {
      return map;
    }
    throw wrong();
  }
}
