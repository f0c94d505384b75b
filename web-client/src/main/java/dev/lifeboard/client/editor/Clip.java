package dev.lifeboard.client.editor;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A rectangle lifted off a board, with the cells in it. Its empty margin is part of it. */
public record Clip(Box box, Pattern cells) {
  private static final BigInteger TWO = BigInteger.valueOf(2);

  /** The same piece with its top left cell here. */
  public Clip at(BigInteger x, BigInteger y) {
    BigInteger dx = x.subtract(box.x());
    BigInteger dy = y.subtract(box.y());
    return new Clip(box.translated(dx, dy), cells.translated(dx, dy));
  }

  /** Turned about its middle. Halves round towards zero, so that the next turn makes up for it. */
  public Clip turned(Transform turn) {
    Clip turned = new Clip(turn.of(box), cells.turned(turn));
    return turned.at(
        box.x().add(box.width().subtract(turned.box.width()).divide(TWO)),
        box.y().add(box.height().subtract(turned.box.height()).divide(TWO)));
  }

  /** This piece and, if it fits a torus, the copies that bring round what overhangs its edges. */
  public List<Clip> copiesOn(Topology field) {
    boolean wraps =
        field.kind() == Topology.Kind.TORUS
            && box.spanning(field).width().compareTo(box.width()) >= 0
            && box.spanning(field).height().compareTo(box.height()) >= 0;
    if (!wraps) {
      return List.of(this);
    }
    List<Clip> copies = new ArrayList<>();
    // A shifted join can bring a part round from two fields away.
    for (int across = -2; across <= 2; across++) {
      for (int down = -2; down <= 2; down++) {
        Clip copy =
            at(
                box.x()
                    .add(
                        BigInteger.valueOf(
                            across * (long) field.width() - down * (long) field.shiftX())),
                box.y()
                    .add(
                        BigInteger.valueOf(
                            down * (long) field.height() - across * (long) field.shiftY())));
        boolean again = (across != 0 && !field.isBoundedX()) || (down != 0 && !field.isBoundedY());
        if (!again && copy.box.intersection(copy.box.spanning(field)) != null) {
          copies.add(copy);
        }
      }
    }
    return copies;
  }
}
