package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.message.InputException;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Keeps each different list of integers once, all in one array. A list is named by the place of its
 * first word, and its length is the word before that.
 */
final class Interner {
  private final int limit;
  private final Supplier<InputException> overflow;
  private int[] words = new int[256];
  private int end;
  private int[] slots = new int[64];
  private int count;

  /** It throws {@code overflow} rather than hold more than {@code limit} words. */
  Interner(int limit, Supplier<InputException> overflow) {
    this.limit = limit;
    this.overflow = overflow;
  }

  int intern(int... list) {
    int slot = slotOf(list, 0, list.length);
    if (slots[slot] != 0) {
      return slots[slot];
    }
    int name = end + 1;
    end = name + list.length;
    if (end > limit) {
      throw overflow.get();
    }
    if (end > words.length) {
      words = Arrays.copyOf(words, Math.min(limit, 2 * end));
    }
    words[name - 1] = list.length;
    System.arraycopy(list, 0, words, name, list.length);
    slots[slot] = name;
    if (2 * ++count > slots.length) {
      slots = new int[2 * slots.length];
      for (int each = 1; each <= end; each += words[each - 1] + 1) {
        slots[slotOf(words, each, words[each - 1])] = each;
      }
    }
    return name;
  }

  int word(int name, int index) {
    return words[name + index];
  }

  /** Every list in turn, each at the place that names it. */
  int[] words() {
    return Arrays.copyOf(words, end);
  }

  private int slotOf(int[] list, int from, int length) {
    int hash = length;
    for (int index = 0; index < length; index++) {
      hash = (hash + list[from + index]) * 0x9E3779B1;
      hash ^= hash >>> 15;
    }
    int slot = hash & (slots.length - 1);
    while (slots[slot] != 0 && !holds(slots[slot], list, from, length)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean holds(int name, int[] list, int from, int length) {
    boolean same = words[name - 1] == length;
    for (int index = 0; same && index < length; index++) {
      same = words[name + index] == list[from + index];
    }
    return same;
  }
}
