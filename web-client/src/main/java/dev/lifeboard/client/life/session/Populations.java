package dev.lifeboard.client.life.session;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The population of a run at a bounded number of its generations. Every sample is exact. */
public final class Populations {
  /** A run with no more generations than this can have a sample at each. */
  static final int MOST = 8192;

  static final int SLOT_BYTES = 8;
  private static final int SAMPLE_BYTES = 200;

  private List<Sample> samples = new ArrayList<>();

  /** How many cells were alive at a generation, after any edits made at it. */
  public record Sample(BigInteger generation, BigInteger population) {}

  Populations() {}

  /** In order of generation, and only to be read. */
  List<Sample> all() {
    return samples;
  }

  /** The sample closest to a generation; there must be one. */
  public Sample nearest(BigInteger generation) {
    int after = Math.min(indexOf(generation), samples.size() - 1);
    Sample late = samples.get(after);
    Sample early = samples.get(Math.max(0, after - 1));
    BigInteger twice = generation.shiftLeft(1);
    return twice.compareTo(early.generation().add(late.generation())) < 0 ? early : late;
  }

  /** The first and last samples, and at most 2^bits + 1 others evenly spread between them. */
  public List<Sample> spread(int bits) {
    List<Sample> kept = new ArrayList<>();
    Sample last = samples.get(samples.size() - 1);
    BigInteger span = last.generation().subtract(samples.get(0).generation());
    int shift = Math.max(0, span.bitLength() - bits);
    for (int at = 0; at < samples.size() - 1; ) {
      kept.add(samples.get(at));
      BigInteger bucket = samples.get(at).generation().shiftRight(shift);
      at = indexOf(bucket.add(BigInteger.ONE).shiftLeft(shift));
    }
    kept.add(last);
    return kept;
  }

  public int size() {
    return samples.size();
  }

  /** A header and a row for each sample. */
  public String csv() {
    StringBuilder text = new StringBuilder("generation,population\r\n");
    for (Sample sample : samples) {
      text.append(sample.generation()).append(',').append(sample.population()).append("\r\n");
    }
    return text.toString();
  }

  /** Adds a sample unless its generation has one. */
  void add(BigInteger generation, BigInteger population) {
    int at = indexOf(generation);
    if (at < samples.size() && samples.get(at).generation().equals(generation)) {
      return;
    }
    samples.add(at, new Sample(generation, population));
    if (samples.size() > MOST) {
      samples = spread(Integer.numberOfTrailingZeros(MOST) - 1);
    }
  }

  void dropFrom(BigInteger generation) {
    samples = new ArrayList<>(samples.subList(0, indexOf(generation)));
  }

  void dropBefore(BigInteger generation) {
    samples = new ArrayList<>(samples.subList(indexOf(generation), samples.size()));
  }

  Populations copy() {
    Populations copy = new Populations();
    copy.samples.addAll(samples);
    return copy;
  }

  /** What it takes besides the samples that it begins with in common with another. */
  @SuppressWarnings("ReferenceEquality") // Only the very same sample takes no more room.
  double bytesBeyond(Populations other) {
    int shared = 0;
    int most = Math.min(samples.size(), other.samples.size());
    while (shared < most && samples.get(shared) == other.samples.get(shared)) {
      shared++;
    }
    return SLOT_BYTES * samples.size() + SAMPLE_BYTES * (samples.size() - shared);
  }

  /** The index of the first sample at or after a generation. */
  int indexOf(BigInteger generation) {
    int low = 0;
    for (int high = samples.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (samples.get(middle).generation().compareTo(generation) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
