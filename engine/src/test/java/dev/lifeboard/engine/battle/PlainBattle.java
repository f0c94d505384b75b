package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.rule.life.LifeLike;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** The obvious way to step a battle, a cell at a time, against which the fast way is checked. */
public final class PlainBattle {
  private static final int[] AWKWARD_SIDES = {1, 2, 3, 5, 31, 32, 33, 63, 64, 65, 70};

  private record Neighbour(int number, Colour colour) {}

  private PlainBattle() {}

  /** A battle under any rule without B0, with any seed, on a field of an awkward size. */
  public static Setup random(Random random) {
    int width = AWKWARD_SIDES[random.nextInt(AWKWARD_SIDES.length)];
    int height = random.nextInt(8) == 0 ? 33 : 1 + random.nextInt(12);
    LifeLike rule = new LifeLike(random.nextInt(512) & ~1, random.nextInt(512));
    return new Setup(
        StartLayout.RANDOM.generate(width, height, random.nextLong(), 5 + random.nextInt(90)),
        new Terms(rule, random.nextBoolean(), random.nextLong(), 1 + random.nextInt(20)),
        null);
  }

  public static Armies step(Armies now, Terms terms) {
    Armies.Editor next = Armies.none(now.width(), now.height()).edit();
    for (int y = 0; y < now.height(); y++) {
      for (int x = 0; x < now.width(); x++) {
        List<Neighbour> around = occupiedAround(now, terms, x, y);
        boolean empty = now.at(x, y) == Colour.EMPTY;
        int counts = empty ? terms.rule().birth() : terms.rule().survival();
        if ((counts >> around.size() & 1) != 0) {
          next.set(x, y, empty ? newborn(around, key(terms, x, y)) : now.at(x, y));
        }
      }
    }
    return next.done();
  }

  private static Colour newborn(List<Neighbour> around, int key) {
    long red = around.stream().filter(each -> each.colour() == Colour.RED).count();
    if (2 * red != around.size()) {
      return 2 * red > around.size() ? Colour.RED : Colour.BLUE;
    }
    return around.stream()
        .min(Comparator.comparingInt(each -> each.number() ^ key))
        .orElseThrow()
        .colour();
  }

  private static int key(Terms terms, int x, int y) {
    int key = 0;
    for (int bit = 0; bit < 3; bit++) {
      key |= (new TieBreak(terms.seed()).keyBits(x / 32, y, bit) >>> (x % 32) & 1) << bit;
    }
    return key;
  }

  private static List<Neighbour> occupiedAround(Armies now, Terms terms, int x, int y) {
    List<Neighbour> around = new ArrayList<>();
    int number = 0;
    for (int row = y - 1; row <= y + 1; row++) {
      for (int column = x - 1; column <= x + 1; column++) {
        if (row == y && column == x) {
          continue;
        }
        Colour colour =
            terms.torus()
                ? now.at(Math.floorMod(column, now.width()), Math.floorMod(row, now.height()))
                : now.at(column, row);
        if (colour != Colour.EMPTY) {
          around.add(new Neighbour(number, colour));
        }
        number++;
      }
    }
    return around;
  }
}
