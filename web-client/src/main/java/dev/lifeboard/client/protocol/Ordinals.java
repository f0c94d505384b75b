package dev.lifeboard.client.protocol;

/**
 * Sends an enum's constant as its place in the list, which is safe as both ends are of one release.
 */
@SuppressWarnings("EnumOrdinal")
public final class Ordinals {
  private Ordinals() {}

  public static int of(Enum<?> constant) {
    return constant.ordinal();
  }

  public static <E extends Enum<E>> E in(E[] constants, int ordinal) {
    return constants[ordinal];
  }
}
