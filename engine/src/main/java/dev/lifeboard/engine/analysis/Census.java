package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Box;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The objects on a board at one moment.
 *
 * @param origin its top left corner is where the objects' positions are counted from
 * @param images the other side of each object that straddles a joined edge
 * @param activeCells how many cells belong to no object, because they have not settled
 */
public record Census(
    Box origin, List<CensusObject> objects, List<CensusObject> images, int activeCells) {
  /** All the objects with one apgcode: how many there are, and the first of them. */
  public record Tally(CensusObject example, int count) {
    Tally plus(Tally other) {
      return new Tally(example, count + other.count);
    }

    int commonestFirst(Tally other) {
      return count != other.count
          ? other.count - count
          : example.apgcode().compareTo(other.example.apgcode());
    }
  }

  /** The commonest first. */
  public List<Tally> tallies() {
    Map<String, Tally> byCode = new LinkedHashMap<>();
    for (CensusObject object : objects) {
      byCode.merge(object.apgcode(), new Tally(object, 1), Tally::plus);
    }
    List<Tally> tallies = new ArrayList<>(byCode.values());
    tallies.sort(Tally::commonestFirst);
    return tallies;
  }
}
