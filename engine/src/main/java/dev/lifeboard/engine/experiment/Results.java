package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.text.Csv;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The readings of an experiment so far, which may arrive in any order. */
public final class Results {
  /** A packed reading is its run's number and its four figures. Stored results rely on this. */
  private static final int PACKED = 5;

  private final Experiment experiment;
  private final @Nullable Reading[] readings;
  private int done;

  public Results(Experiment experiment) {
    this.experiment = experiment;
    readings = new Reading[experiment.runs()];
  }

  public Experiment experiment() {
    return experiment;
  }

  /** How many trials have a reading. */
  public int done() {
    return done;
  }

  public boolean isComplete() {
    return done == readings.length;
  }

  public boolean has(int run) {
    return readings[run] != null;
  }

  /** That of a trial that it {@link #has}. */
  public Reading reading(int run) {
    return Objects.requireNonNull(readings[run]);
  }

  public void add(int run, Reading reading) {
    done += has(run) ? 0 : 1;
    readings[run] = reading;
  }

  /** The numbers of a value's finished trials, in order. */
  public List<Integer> runsOf(int value) {
    List<Integer> runs = new ArrayList<>();
    for (int trial = 0; trial < experiment.trials(); trial++) {
      if (has(experiment.run(value, trial))) {
        runs.add(experiment.run(value, trial));
      }
    }
    return runs;
  }

  public Spread spread(int value, Measure measure) {
    List<Integer> runs = runsOf(value);
    int[] figures = new int[runs.size()];
    for (int at = 0; at < figures.length; at++) {
      figures[at] = measure.of(reading(runs.get(at)));
    }
    return Spread.of(figures);
  }

  /** How many of a value's trials were still changing at their last generation. */
  public int unsettled(int value) {
    int count = 0;
    for (int run : runsOf(value)) {
      count += reading(run).settled() ? 0 : 1;
    }
    return count;
  }

  /** The readings as integers, for a message or a stored record. */
  public int[] pack() {
    int[] packed = new int[PACKED * done];
    for (int run = 0, at = 0; run < readings.length; run++) {
      Reading reading = readings[run];
      if (reading != null) {
        packed[at++] = run;
        packed[at++] = reading.population();
        packed[at++] = reading.lifespan();
        packed[at++] = reading.period();
        packed[at++] = reading.peak();
      }
    }
    return packed;
  }

  /** Adds what {@link #pack} gave for the same experiment. */
  public void unpack(int[] packed) {
    for (int at = 0; at + PACKED <= packed.length; at += PACKED) {
      if (packed[at] >= 0 && packed[at] < readings.length) {
        add(
            packed[at],
            new Reading(packed[at + 1], packed[at + 2], packed[at + 3], packed[at + 4]));
      }
    }
  }

  /** A header, and a row for each finished trial with all that is needed to run it again. */
  public String csv() {
    StringBuilder text =
        new StringBuilder(
            "rule,edges,width,height,density,generations,trial,seed,"
                + "population,lifespan,peak,settled,period\r\n");
    for (int value = 0; value < experiment.values().size(); value++) {
      Conditions conditions = experiment.values().get(value);
      for (int run : runsOf(value)) {
        Reading reading = reading(run);
        text.append(
            Csv.row(
                conditions.rule(),
                conditions.edges(),
                conditions.field().width(),
                conditions.field().height(),
                conditions.density(),
                experiment.generations(),
                experiment.trialOf(run) + 1,
                experiment.seedOf(run),
                reading.population(),
                reading.lifespan(),
                reading.peak(),
                reading.settled() ? 1 : 0,
                reading.settled() ? reading.period() : ""));
      }
    }
    return text.toString();
  }
}
