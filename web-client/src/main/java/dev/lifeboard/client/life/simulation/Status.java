package dev.lifeboard.client.life.simulation;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** What the worker last said about the session. */
public final class Status {
  /** Stands in until the worker's first word. */
  public static final Status NONE = new Status(Data.create());

  private final Data data;
  private final BigInteger generation;
  private final Topology field;

  public Status(Data data) {
    this.data = data;
    generation = data.big("generation");
    field = Wire.topology(data.child("field"));
  }

  /** All of it, with whatever features have added. */
  public Data data() {
    return data;
  }

  public BigInteger generation() {
    return generation;
  }

  public BigInteger population() {
    return data.big("population");
  }

  public Topology field() {
    return field;
  }

  /** The active rule, without its grid. */
  public String rule() {
    return data.text("rule");
  }

  public int states() {
    return data.integer("states");
  }

  public boolean bornFromNothing() {
    return data.flag("bornFromNothing");
  }

  public boolean isPlaying() {
    return data.flag("playing");
  }

  public boolean isJumping() {
    return data.has("jumpTo");
  }

  public boolean isPaused() {
    return !isPlaying() && !isJumping();
  }

  public @Nullable Box selection() {
    return data.has("selection") ? Wire.box(data.child("selection")) : null;
  }

  /** The least period of a finite field's cells, once they are known to be repeating. */
  public @Nullable BigInteger cyclePeriod() {
    return data.has("cyclePeriod") ? data.big("cyclePeriod") : null;
  }

  /** Counts the changes to the board other than running it. */
  public int changes() {
    return data.integer("changes");
  }

  /** Counts the new runs begun. */
  public int starts() {
    return data.integer("starts");
  }

  public String input(Input input) {
    return data.child("inputs").text(input.key());
  }

  /** What is wrong with the first of these inputs that is wrong. */
  public @Nullable Message problem(Input... inputs) {
    Data problems = data.child("problems");
    for (Input input : inputs) {
      if (problems.has(input.key())) {
        return problems.message(input.key());
      }
    }
    return null;
  }
}
