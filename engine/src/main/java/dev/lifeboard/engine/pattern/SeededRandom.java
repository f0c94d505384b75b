package dev.lifeboard.engine.pattern;

/**
 * Random numbers that depend on the seed alone, in every browser and on the JVM. Stored seeds rely
 * on this exact sequence (Chris Doty-Humphrey's sfc32), so it must never change.
 */
public final class SeededRandom {
  private int a;
  private int b;
  private int c;
  private int counter = 1;

  public SeededRandom(long seed) {
    b = (int) seed;
    c = (int) (seed >>> 32);
    for (int round = 0; round < 12; round++) {
      nextInt();
    }
  }

  /** 32 random bits. */
  int nextInt() {
    int result = a + b + counter++;
    a = b ^ b >>> 9;
    b = c + (c << 3);
    c = (c << 21 | c >>> 11) + result;
    return result;
  }

  /** From 0 up to but not including a positive bound. */
  public int nextInt(int bound) {
    return (int) ((nextInt() >>> 1) * 0x1p-31 * bound);
  }

  /** 32 bits, each set with the given chance, from 0 to 1, rounded to a multiple of 2^-16. */
  int nextBits(double chance) {
    int odds = (int) (chance * 65_536 + 0.5);
    // Each binary digit of the chance, lowest first, halves the odds so far and may add a half.
    int bits = 0;
    for (int digit = 0; digit < 16; digit++) {
      bits = (odds >> digit & 1) == 0 ? bits & nextInt() : bits | nextInt();
    }
    return odds > 0xFFFF ? -1 : bits;
  }
}
