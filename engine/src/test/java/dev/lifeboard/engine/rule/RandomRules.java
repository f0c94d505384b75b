package dev.lifeboard.engine.rule;

import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.rule.table.RandomTable;
import java.util.Base64;
import java.util.List;
import java.util.Random;

/** Seeded rules and topologies for property tests. */
public final class RandomRules {
  private static final int[] AWKWARD_SIDES = {1, 2, 3, 31, 32, 33, 64, 127, 128, 129};

  private RandomRules() {}

  /** Any B/S rule; one in five has B0, and B1 is rare so that most do not simply explode. */
  public static LifeRule lifeLike(Random random) {
    int low = (random.nextInt(5) == 0 ? 1 : 0) | (random.nextInt(6) == 0 ? 2 : 0);
    return new LifeLike((random.nextInt(512) & ~3) | low, random.nextInt(512)).rule();
  }

  /** A rule of any family: B/S, an arbitrary table, fewer neighbours, or more states. */
  public static LifeRule any(Random random) {
    int family = random.nextInt(5);
    if (family < 2) {
      return lifeLike(random);
    }
    boolean[] table = new boolean[LifeRule.BLOCKS];
    LifeRule counting = lifeLike(random);
    for (int block = 0; block < table.length; block++) {
      table[block] = counting.aliveNext(block) ^ (family == 2 && random.nextInt(4) == 0);
    }
    int seen = new int[] {0b111111111, 0b010111010, 0b110111011}[random.nextInt(3)];
    int states = family == 4 ? new int[] {3, 4, 5, 6, 10, 256}[random.nextInt(6)] : 2;
    table[0] &= states == 2;
    byte[] bits = new byte[LifeRule.BLOCKS / 8];
    for (int block = 0; block < LifeRule.BLOCKS; block++) {
      bits[block / 8] |= (byte) (table[block & seen] ? 0x80 >> (block % 8) : 0);
    }
    String map = "MAP" + Base64.getEncoder().withoutPadding().encodeToString(bits);
    return (LifeRule) RuleParser.parse(states == 2 ? map : map + "/" + states);
  }

  /** A wall or a torus that is endless in one direction. */
  public static Topology strip(Random random, int breadth) {
    Topology.Kind kind = random.nextBoolean() ? Topology.Kind.WALL : Topology.Kind.TORUS;
    int width = random.nextBoolean() ? breadth : 0;
    return new Topology(kind, width, breadth - width, 0, 0);
  }

  /** History, Super, Investigator or a table, none with B0. */
  public static Rule withManyStates(Random random) {
    String plain =
        List.of("B3/S23", "B2/S34H", "B2/S013V", "B2-a/S12", "B36/S1358").get(random.nextInt(5));
    int family = random.nextInt(7);
    return family < 3
        ? RuleParser.parse(plain + List.of("History", "Super", "Investigator").get(family))
        : new RandomTable(random).rule();
  }

  public static int awkwardSide(Random random) {
    return AWKWARD_SIDES[random.nextInt(AWKWARD_SIDES.length)];
  }

  public static Topology finiteTopology(Random random) {
    return finiteTopology(random, awkwardSide(random), awkwardSide(random));
  }

  public static Topology finiteTopology(Random random, int width, int height) {
    return switch (random.nextInt(10)) {
      case 0, 1 -> Topology.wall(width, height);
      case 2 -> new Topology(Topology.Kind.TORUS, width, height, random.nextInt(width), 0);
      case 3 -> new Topology(Topology.Kind.TORUS, width, height, 0, random.nextInt(height));
      case 4 -> new Topology(Topology.Kind.KLEIN_TOP, width, height, 1 - width % 2, 0);
      case 5 -> new Topology(Topology.Kind.KLEIN_SIDE, width, height, 0, 0);
      case 6 -> new Topology(Topology.Kind.CROSS_SURFACE, width, height, 0, 0);
      case 7 -> new Topology(Topology.Kind.SPHERE, width, width, 0, 0);
      default -> Topology.torus(width, height);
    };
  }
}
