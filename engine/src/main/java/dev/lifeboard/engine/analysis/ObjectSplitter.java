package dev.lifeboard.engine.analysis;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits something periodic into parts that never touch and would each do the same alone, as the
 * four blinkers of a traffic light would. Every cell of every phase starts as a part of its own,
 * and parts are joined until no cell's fate depends on two of them.
 */
final class ObjectSplitter {

  /**
   * One position in one phase.
   *
   * @param around the members within the rule's range, in reading order
   * @param heir the member that is there in the next phase
   */
  @SuppressWarnings("ArrayRecordComponent") // Sites are never compared.
  private record Site(int[] around, int heir) {}

  private final Rule rule;
  private final Orbit orbit;
  private final int range;
  private final int side;

  /** The cells around one site, as one part alone would have them. */
  private final byte[] square;

  /** Cells are numbered phase after phase; this is where each phase starts. */
  private final int[] firstMember;

  private final int[] states;
  private final UnionFind parts;

  private ObjectSplitter(Rule rule, Orbit orbit) {
    this.rule = rule;
    this.orbit = orbit;
    range = rule.range();
    side = 2 * range + 1;
    square = new byte[side * side];
    firstMember = new int[orbit.period() + 1];
    for (int time = 0; time < orbit.period(); time++) {
      firstMember[time + 1] = firstMember[time] + orbit.phases().get(time).count();
    }
    states = new int[firstMember[orbit.period()]];
    parts = new UnionFind(states.length);
  }

  /** The rule must not have B0. */
  static List<Orbit> split(Rule rule, Orbit orbit) {
    return new ObjectSplitter(rule, orbit).split();
  }

  private List<Orbit> split() {
    List<CellList> frames = new ArrayList<>(orbit.phases());
    frames.add(orbit.at(orbit.period()));
    List<Site> shared = new ArrayList<>();
    for (int time = 0; time < orbit.period(); time++) {
      survey(frames.get(time), frames.get(time + 1), time, shared);
    }
    boolean joined = true;
    while (joined) {
      joined = joinSoleHeirs(shared) || joinDependants(shared);
    }
    List<Orbit> orbits = new ArrayList<>();
    for (List<CellList> part : parts.split(frames, this::member)) {
      orbits.add(requireNonNull(Orbit.in(part, 1)));
    }
    return orbits;
  }

  private int member(int time, int index) {
    return index == PositionIndex.NONE
        ? PositionIndex.NONE
        : firstMember[time % orbit.period()] + index;
  }

  /** Joins what touches, and collects the sites that more than one part reaches. */
  private void survey(CellList now, CellList next, int time, List<Site> shared) {
    PositionIndex present = PositionIndex.of(now);
    present.joinWithin(1, parts, firstMember[time]);
    PositionIndex heirs = PositionIndex.of(next);
    PositionIndex reached = new PositionIndex();
    for (int index = 0; index < now.count(); index++) {
      states[member(time, index)] = now.state(index);
      for (int at = 0; at < square.length; at++) {
        reached.add(now.x(index) + at % side - range, now.y(index) + at / side - range);
      }
    }
    for (int place = 0; place < reached.count(); place++) {
      int x = reached.x(place);
      int y = reached.y(place);
      int[] around = new int[square.length];
      for (int at = 0; at < square.length; at++) {
        around[at] = member(time, present.find(x + at % side - range, y + at / side - range));
      }
      Site site = new Site(around, member(time + 1, heirs.find(x, y)));
      if (soleOwner(site) == PositionIndex.NONE) {
        shared.add(site);
      } else if (site.heir != PositionIndex.NONE) {
        parts.join(soleOwner(site), site.heir);
      }
    }
  }

  private int soleOwner(Site site) {
    int owner = PositionIndex.NONE;
    for (int member : site.around) {
      if (member != PositionIndex.NONE) {
        if (owner != PositionIndex.NONE && owner != parts.leader(member)) {
          return PositionIndex.NONE;
        }
        owner = parts.leader(member);
      }
    }
    return owner;
  }

  private boolean joinSoleHeirs(List<Site> shared) {
    boolean joined = false;
    for (Site site : shared) {
      if (site.heir != PositionIndex.NONE && soleOwner(site) != PositionIndex.NONE) {
        joined |= parts.join(soleOwner(site), site.heir);
      }
    }
    return joined;
  }

  /** Judges every site before it joins any, so that orientation and phase cannot matter. */
  private boolean joinDependants(List<Site> shared) {
    List<int[]> bonds = new ArrayList<>();
    for (Site site : shared) {
      judge(site, bonds);
    }
    boolean joined = false;
    for (int[] bond : bonds) {
      for (int member : bond) {
        joined |= member != PositionIndex.NONE && parts.join(bond[0], member);
      }
    }
    return joined;
  }

  private void judge(Site site, List<int[]> bonds) {
    int expected = site.heir == PositionIndex.NONE ? 0 : states[site.heir];
    int anyone = PositionIndex.NONE;
    int maker = PositionIndex.NONE;
    boolean independent = true;
    for (int member : site.around) {
      if (member != PositionIndex.NONE) {
        anyone = parts.leader(member);
        int alone = nextStateAlone(site, anyone);
        if (alone != 0) {
          independent &= alone == expected && (maker == PositionIndex.NONE || maker == anyone);
          maker = anyone;
        }
      }
    }
    if (independent && maker != PositionIndex.NONE) {
      bonds.add(new int[] {maker, site.heir});
    } else if (!independent || expected != 0) {
      for (int member : site.around) {
        bonds.add(new int[] {anyone, member, site.heir});
      }
    }
  }

  private int nextStateAlone(Site site, int part) {

    for (int at = 0; at < square.length; at++) {
      int member = site.around[at];
      square[at] =
          (byte)
              (member != PositionIndex.NONE && parts.leader(member) == part ? states[member] : 0);
    }
    return rule.next(square, square.length / 2, side);
  }
}
