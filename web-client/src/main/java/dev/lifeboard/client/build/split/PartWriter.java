package dev.lifeboard.client.build.split;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.google.javascript.jscomp.CodePrinter;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import dev.lifeboard.client.build.split.Piece.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes placed pieces out as scripts that run in order. Each adds what later ones use to the list
 * {@code self.sharedByParts}: a constant as itself, and a variable as an object's property.
 */
final class PartWriter {
  private final Pieces pieces;

  /** What the parts written so far have shared. */
  private final Set<String> shared = new LinkedHashSet<>();

  /** Each string's place in the pool, which is filled part by part. */
  private final Map<String, Integer> strings = new HashMap<>();

  PartWriter(Pieces pieces) {
    this.pieces = pieces;
  }

  List<String> write() {
    List<String> parts = new ArrayList<>();
    while (!wantedFrom(parts.size()).isEmpty()) {
      parts.add(write(parts.size()));
    }
    return parts;
  }

  private Set<String> wantedFrom(int part) {
    Set<String> wanted = new HashSet<>();
    for (Piece piece : pieces.all) {
      if (piece.part >= part && piece.part != Piece.UNUSED) {
        wanted.addAll(piece.wants);
        wanted.addAll(List.of("$rt_metadata", "$rt_stringPool_instance", "$rt_str"));
      }
    }
    return wanted;
  }

  private String write(int part) {
    List<Piece> own = pieces.all.stream().filter(piece -> piece.part == part).toList();
    for (Piece string : of(own, Kind.STRING)) {
      strings.put(string.wantedBy.iterator().next(), strings.size());
    }
    own.forEach(piece -> NodeUtil.visitPostOrder(piece.code, this::relink));
    String pool = "[" + print(own, Kind.STRING, ",") + "]";
    return String.join(
        "\n",
        "\"use strict\";(function($rt_exports) {",
        part == 0 ? "" : "let [" + String.join(",", shared) + "] = self.sharedByParts;",
        // Sorted by name, like code lies together and compresses better.
        print(
                of(own, Kind.FUNCTION).stream().sorted(comparing(PartWriter::declared)).toList(),
                Kind.FUNCTION,
                ";\n")
            + ";",
        print(own, Kind.EARLY, ";\n") + ";",
        classes(own),
        print(own, Kind.LATE, ";\n") + ";",
        part == 0
            ? "$rt_stringPool(" + pool + ");"
            : "$rt_stringPool_instance.v.push(..." + pool + ".map($rt_str));",
        share(own, part),
        "})(self);");
  }

  private void relink(Node node) {
    if (Pieces.isCallOf(node, "$rt_s")) {
      Node index = node.getLastChild();
      index.replaceWith(IR.number(strings.getOrDefault("#" + (int) index.getDouble(), 0)));
    } else if (node.isName()
        && shared.contains(node.getString())
        && pieces.changing.contains(node.getString())) {
      node.replaceWith(IR.getprop(node.cloneNode(), "v"));
    }
  }

  /** The table of new classes, and then the methods that earlier classes have lacked until now. */
  private static String classes(List<Piece> own) {
    Map<String, List<Node>> methods =
        of(own, Kind.METHOD).stream()
            .map(piece -> piece.code)
            .collect(
                groupingBy(
                    method -> method.getFirstChild().getString(), LinkedHashMap::new, toList()));
    StringBuilder text = new StringBuilder("$rt_metadata([");
    for (Piece type : of(own, Kind.CLASS)) {
      List<Node> virtual = methods.remove(type.code.getFirstChild().getString());
      for (Node fact = type.code.getFirstChild(); fact != null; fact = fact.getNext()) {
        text.append(print(fact)).append(",");
      }
      text.append(
          virtual == null
              ? "0,\n"
              : virtual.stream()
                  .map(each -> print(each.getSecondChild()) + "," + print(each.getLastChild()))
                  .collect(joining(",", "[", "],\n")));
    }
    text.append("]);");
    methods.forEach(
        (type, added) -> {
          for (Node method : added) {
            text.append(type + ".prototype." + method.getSecondChild().getString() + "=");
            text.append(print(method.getLastChild()) + ";\n");
          }
        });
    return text.toString();
  }

  private String share(List<Piece> own, int part) {
    Set<String> wanted = wantedFrom(part + 1);
    List<String> values = new ArrayList<>();
    for (Piece piece : own) {
      String name = piece.code.isLet() || piece.code.isFunction() ? declared(piece) : "";
      if (wanted.contains(name) && shared.add(name)) {
        values.add(
            pieces.changing.contains(name)
                ? "{get v(){return " + name + "},set v(v){" + name + "=v}}"
                : name);
      }
    }
    String list = String.join(",", values);
    return part == 0
        ? "self.sharedByParts=[" + list + "];"
        : "self.sharedByParts.push(" + list + ");";
  }

  private static String declared(Piece piece) {
    return piece.code.getFirstChild().getString();
  }

  private static List<Piece> of(List<Piece> pieces, Kind kind) {
    return pieces.stream().filter(piece -> piece.kind == kind).toList();
  }

  private static String print(List<Piece> pieces, Kind kind, String between) {
    return of(pieces, kind).stream().map(piece -> print(piece.code)).collect(joining(between));
  }

  private static String print(Node code) {
    return new CodePrinter.Builder(code).build();
  }
}
