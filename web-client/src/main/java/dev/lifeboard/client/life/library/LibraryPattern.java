package dev.lifeboard.client.life.library;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.CellPicture;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.NamedRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.math.BigInteger;
import java.util.List;

/** One pattern of the library: its facts, and its words in the present language. */
public final class LibraryPattern {
  /** What an oscillator or a spaceship may need around it, beyond its own length again. */
  private static final int ROOM = 6;

  private final Data facts;
  private final Data words;

  LibraryPattern(Data facts, Data words) {
    this.facts = facts;
    this.words = words;
  }

  String id() {
    return facts.text("id");
  }

  public String group() {
    return facts.text("group");
  }

  /** Its apgcode, or else its rule and layout: what an identification is looked up by. */
  String key() {
    return facts.text(facts.has("key") ? "key" : "id");
  }

  public String name() {
    return words.text("0");
  }

  public String description() {
    return words.text("1");
  }

  /** Rows separated by "/", where "O" is a live cell and "B" is state 2. */
  public String rows() {
    return facts.text("cells");
  }

  /** Its cells in state 1. */
  public Pattern cells() {
    PatternBuilder cells = new PatternBuilder();
    String rows = rows();
    for (int at = 0, x = 0, y = 0; at < rows.length(); at++) {
      cells.set(x, y, rows.charAt(at) == 'O' ? 1 : 0);
      x = rows.charAt(at) == '/' ? 0 : x + 1;
      y += x == 0 ? 1 : 0;
    }
    return cells.build();
  }

  /** The rows of the generation that its thumbnail shows, which is later if the first is dull. */
  String picture() {
    return facts.has("picture") ? facts.text("picture") : rows();
  }

  /** Six hexadecimal digits, or "" if its rule has no colours. The last serves for later states. */
  String colourOf(int state) {
    String colours = facts.text("colours");
    int start = Math.min(7 * (state - 1), colours.length() - 6);
    return start < 0 ? "" : colours.substring(start, start + 6);
  }

  /** Who found it and when, as far as that is known. */
  public String credit() {
    String year = facts.has("year") ? Integer.toString(facts.integer("year")) : "";
    return facts.text("by") + (facts.has("by") && facts.has("year") ? ", " : "") + year;
  }

  public String rule() {
    return facts.has("rule") ? facts.text("rule") : LifeRule.LIFE.toString();
  }

  /** The name of its rule, or "" if that is Life. */
  public String ruleName() {
    for (NamedRule named : NamedRule.ALL) {
      if (named.spelling().equals(facts.text("rule"))) {
        return Texts.of(named.name());
      }
    }
    return facts.text("rule");
  }

  /** What it does, in figures. */
  public Message behaviour() {
    if (facts.has("reaches")) {
      return Message.of("patterns.fact.reaches", figure("reaches"), figure("at"));
    }
    if (facts.has("turns")) {
      return Message.of("patterns.fact.turns", figure("turns"), figure("repeat"));
    }
    BigInteger period = figure("period");
    for (String fact :
        List.of(
            "gain",
            "copies",
            "quadratic",
            "lifespan",
            "dies",
            "eats",
            "converts",
            "conducts",
            "meets")) {
      if (facts.has(fact)) {
        return Message.of("patterns.fact." + fact, figure(fact), period);
      }
    }
    return facts.has("speed")
        ? Message.of("patterns.fact.speed", facts.text("speed"), period)
        : Message.of(
            period.intValue() > 1 ? "patterns.fact.period" : "patterns.fact.still", period);
  }

  private BigInteger figure(String fact) {
    return BigInteger.valueOf(facts.integer(fact));
  }

  /**
   * The pattern as RLE. It stays on the present field if it behaves there as described, and
   * otherwise asks for the infinite plane.
   */
  public String rle(Topology present) {
    return rleOn(
        fieldFor(present, Math.max(CellPicture.columns(rows()), CellPicture.lines(rows()))));
  }

  /** The pattern as RLE, on this field. */
  public String rleOn(Topology field) {
    int width = CellPicture.columns(rows());
    int height = CellPicture.lines(rows());
    String spec = rule() + RuleSpec.suffix(field);
    return ("#N " + name() + "\n")
        + (credit().isEmpty() ? "" : "#O " + credit() + "\n")
        + ("#C " + description() + "\n")
        + ("x = " + width + ", y = " + height + ", rule = " + spec + "\n")
        + rows().replace('O', 'A').replace('/', '$')
        + "!";
  }

  private Topology fieldFor(Topology present, int length) {
    boolean periodic = facts.has("period") && !facts.has("gain") && !facts.has("copies");
    int room = facts.has("room") ? facts.integer("room") : 2 * length + ROOM;
    boolean roomy = Math.min(present.width(), present.height()) >= room;
    boolean crashes = facts.has("speed") && present.kind() != Topology.Kind.TORUS;
    // On the plane the view closes in, so that states can be told apart.
    return periodic && roomy && !crashes && !facts.has("colours") ? present : Topology.INFINITE;
  }
}
