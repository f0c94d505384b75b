package dev.lifeboard.client.element;

import dev.lifeboard.client.life.session.Playback;
import dev.lifeboard.client.life.session.SmallSession;
import dev.lifeboard.client.timing.Speed;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An element's attributes as values. One that cannot be read is left out, with a problem. */
final class Options {
  /** All but {@code src}, which says what is shown and not how. */
  static final List<String> NAMES =
      List.of(
          "autoplay",
          "loop",
          "editable",
          "controls",
          "theme",
          "colours",
          "speed",
          "x",
          "y",
          "zoom",
          "follow");

  private static final List<String> ON = List.of("", "true", "on", "yes", "1");
  private static final List<String> OFF = List.of("false", "off", "no", "none", "0");

  final List<Message> problems = new ArrayList<>();
  final boolean autoplay;

  /** Whether a script may start play, which only turning {@code autoplay} off forbids. */
  final boolean mayAutostart;

  final boolean editable;
  final boolean controls;
  final boolean follow;

  /** As {@link SmallSession#loopAt} takes it. */
  final BigInteger loop;

  /** Each is "" where it is not given. */
  final String theme;

  final String colours;

  /** Each is 0 where it is not given. */
  final double speed;

  final double zoom;
  final @Nullable BigInteger x;
  final @Nullable BigInteger y;

  private final Function<String, @Nullable String> attributes;

  Options(Function<String, @Nullable String> attributes) {
    this.attributes = attributes;
    autoplay = flag("autoplay", false);
    mayAutostart = !OFF.contains(word("autoplay"));
    editable = flag("editable", false);
    controls = flag("controls", true);
    follow = flag("follow", false);
    loop = readLoop();
    theme = choice("theme", List.of("auto", "light", "dark"));
    colours = choice("colours", List.of("age", "plain"));
    speed = positive(Speed.parse(word("speed")));
    check("speed", speed > 0, "element.bad.speed");
    zoom = positive(NumberParser.decimal(word("zoom")));
    check("zoom", zoom > 0, "element.bad.zoom");
    x = coordinate("x");
    y = coordinate("y");
    // Ignoring these two likely guesses would run another rule, or look like a fault of ours.
    check("rule", false, "element.bad.rule");
    check("colors", false, "element.bad.colors");
  }

  /** Whether the view is set here, and so not by a link or a script. */
  boolean aims() {
    return x != null || y != null || zoom > 0;
  }

  private static double positive(double number) {
    return number > 0 ? number : 0;
  }

  private String word(String name) {
    return Ascii.lowerCase(Objects.requireNonNullElse(attributes.apply(name), "").trim());
  }

  /** An attribute that repeats its name is on, as in XHTML. */
  private boolean isOn(String name) {
    return attributes.apply(name) != null && (ON.contains(word(name)) || word(name).equals(name));
  }

  private boolean flag(String name, boolean otherwise) {
    boolean off = OFF.contains(word(name));
    check(name, isOn(name) || off, "element.bad.flag");
    return isOn(name) || (otherwise && !off);
  }

  private BigInteger readLoop() {
    if (isOn("loop")) {
      return SmallSession.WHEN_QUIET;
    }
    BigInteger generation = NumberParser.count(word("loop"));
    check("loop", generation != null || OFF.contains(word("loop")), "element.bad.loop");
    return generation == null || generation.signum() == 0 ? Playback.NO_LIMIT : generation;
  }

  private String choice(String name, List<String> choices) {
    boolean known = choices.contains(word(name));
    check(name, known, "element.bad.choice", String.join(", ", choices));
    return known ? word(name) : "";
  }

  private @Nullable BigInteger coordinate(String name) {
    BigInteger cell = NumberParser.integer(word(name));
    boolean valid = cell != null && cell.bitLength() <= 1000;
    check(name, valid, "element.bad.coordinate");
    return valid ? cell : null;
  }

  private void check(String name, boolean valid, String key, Object... values) {
    String given = attributes.apply(name);
    if (given != null && !valid) {
      problems.add(Message.of("element.bad", name, Excerpt.of(given), Message.of(key, values)));
    }
  }
}
