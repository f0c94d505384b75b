package dev.lifeboard.client.build.split;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import dev.lifeboard.client.build.split.Piece.Kind;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts each piece of a script in the first part that can reach it. A {@link SplitPoint} leaves a
 * stub behind, which has its part fetched and is then replaced by the real function.
 */
public final class ScriptSplitter {
  /** What {@link PartWriter} calls. */
  private static final Set<String> RUNTIME = Set.of("$rt_metadata", "$rt_s", "$rt_stringPool");

  private ScriptSplitter() {}

  /**
   * The first download, and then each of {@link SplitPoint#PARTS} up to the last that has any code.
   *
   * @param splitPoints the part of each, by its name in the script
   */
  public static List<String> split(String readable, Map<String, String> splitPoints) {
    Pieces pieces = new Pieces(readable);
    splitPoints.forEach((name, part) -> leaveStub(pieces, name, part));
    Set<String> wanted = new HashSet<>(RUNTIME);
    List<Piece> unplaced = new ArrayList<>(pieces.all);
    for (int part = 0; part <= SplitPoint.PARTS.size(); part++) {
      int now = part;
      for (boolean more = true; more; ) {
        more = unplaced.removeIf(piece -> place(piece, now, wanted));
      }
    }
    return new PartWriter(pieces).write();
  }

  private static boolean place(Piece piece, int part, Set<String> wanted) {
    if (piece.earliest > part || !wanted.containsAll(piece.wantedBy)) {
      return false;
    }
    piece.part = part;
    wanted.addAll(piece.wants);
    return true;
  }

  private static void leaveStub(Pieces pieces, String name, String part) {
    for (Piece stub : List.copyOf(pieces.all)) {
      if (stub.wantedBy.equals(Set.of(name))) {
        Node variable = stub.code.getFirstChild();
        Node replace = IR.exprResult(IR.assign(IR.name(name), variable.removeFirstChild()));
        pieces.add(Kind.LATE, replace, name).earliest = SplitPoint.PARTS.indexOf(part) + 1;
        String fetch = "(...all) => (self.fetchPart('" + part + "'), " + name + "(...all))";
        variable.addChildToBack(Pieces.parse(fetch).getFirstChild().removeFirstChild());
        stub.wants.clear();
      }
    }
  }
}
