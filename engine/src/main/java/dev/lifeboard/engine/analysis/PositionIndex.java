package dev.lifeboard.engine.analysis;

import java.util.Arrays;

/** Numbers positions from 0 in the order that they are first added, and finds them again. */
final class PositionIndex {
  static final int NONE = -1;

  private int[] positions = new int[64];

  /** Open addressing: a place's number plus one, or 0 where free. */
  private int[] slots = new int[128];

  private int count;

  /** Places that are numbered as the cells are. */
  static PositionIndex of(CellList cells) {
    PositionIndex places = new PositionIndex();
    for (int index = 0; index < cells.count(); index++) {
      places.add(cells.x(index), cells.y(index));
    }
    return places;
  }

  int count() {
    return count;
  }

  int x(int place) {
    return positions[2 * place];
  }

  int y(int place) {
    return positions[2 * place + 1];
  }

  /** The number of a position, or {@link #NONE}. */
  int find(int x, int y) {
    return slots[slotOf(x, y)] - 1;
  }

  void add(int x, int y) {
    if (2 * count == positions.length) {
      positions = Arrays.copyOf(positions, 4 * count);
      slots = new int[8 * count];
      for (int place = 0; place < count; place++) {
        slots[slotOf(x(place), y(place))] = place + 1;
      }
    }
    int slot = slotOf(x, y);
    if (slots[slot] == 0) {
      positions[2 * count] = x;
      positions[2 * count + 1] = y;
      slots[slot] = ++count;
    }
  }

  /** Joins places that are at most so many king's moves apart, as members from {@code first} up. */
  void joinWithin(int reach, UnionFind groups, int first) {
    for (int place = 0; place < count; place++) {
      for (int dy = 0; dy <= reach; dy++) {
        for (int dx = dy == 0 ? 1 : -reach; dx <= reach; dx++) {
          int other = find(x(place) + dx, y(place) + dy);
          if (other != NONE) {
            groups.join(first + place, first + other);
          }
        }
      }
    }
  }

  private int slotOf(int x, int y) {
    int hash = (x * 0x2C1B3C6D + y) * 0x9E3779B1;
    int mask = slots.length - 1;
    int slot = (hash ^ hash >>> 15) & mask;
    while (slots[slot] != 0 && (x(slots[slot] - 1) != x || y(slots[slot] - 1) != y)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
