package dev.lifeboard.client.life.simulation;

import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** What the worker last said about the session, with its values unpacked. */
public final class Status {
  /** Stands in until the worker's first word. */
  public static final Status NONE = new Status(StatusReport.blank());

  private final StatusReport report;
  private final BigInteger generation;
  private final Topology field;

  public Status(StatusReport report) {
    this.report = report;
    generation = report.generation.unpack();
    field = report.field.unpack();
  }

  /** For whatever needs no unpacking. */
  public StatusReport report() {
    return report;
  }

  public BigInteger generation() {
    return generation;
  }

  public BigInteger population() {
    return report.population.unpack();
  }

  public Topology field() {
    return field;
  }

  /** The active rule, without its grid. */
  public String rule() {
    return report.rule;
  }

  public Geometry geometry() {
    return Ordinals.in(Geometry.values(), report.geometry);
  }

  /** A state's colour in the present theme. */
  public int colourOf(int state) {
    if (state == 0) {
      return Colours.field();
    }
    if (report.colours != null) {
      return report.colours.get(Colours.isDark() ? state : report.states + state);
    }
    return Colours.ofState(state, report.states);
  }

  public boolean hasMarks() {
    return !report.rule.equals(report.plainRule);
  }

  public boolean isPlaying() {
    return report.playing;
  }

  public boolean isJumping() {
    return report.jumpTo != null;
  }

  public boolean isPaused() {
    return !isPlaying() && !isJumping();
  }

  public @Nullable Box selection() {
    return report.selection == null ? null : report.selection.unpack();
  }

  /** The least period of a finite field's cells, once they are known to be repeating. */
  public @Nullable BigInteger cyclePeriod() {
    return report.cyclePeriod == null ? null : report.cyclePeriod.unpack();
  }

  /** Counts the changes to the board other than running it. */
  public int changes() {
    return report.changes;
  }

  public String input(Input input) {
    return report.inputs.getLength() == 0
        ? ""
        : report.inputs.get(Ordinals.of(input)).stringValue();
  }

  /** What is wrong with the first of these inputs that is wrong. */
  public @Nullable Message problem(Input... inputs) {
    for (Input input : inputs) {
      PackedText problem =
          report.problems.getLength() == 0 ? null : report.problems.get(Ordinals.of(input));
      if (problem != null) {
        return problem.unpack();
      }
    }
    return null;
  }
}
