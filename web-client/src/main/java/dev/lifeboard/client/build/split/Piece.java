package dev.lifeboard.client.build.split;

import com.google.javascript.rhino.Node;
import java.util.HashSet;
import java.util.Set;

/** The least of a script that can move to another part, such as a function or a string. */
final class Piece {
  static final int UNUSED = Integer.MAX_VALUE;

  enum Kind {
    FUNCTION,
    /** A statement or a declaration that runs before the classes are set up. */
    EARLY,
    /** A class's entries in TeaVM's table of them. */
    CLASS,
    /** One virtual method of a class. */
    METHOD,
    /** A statement or a declaration that runs once the classes are set up. */
    LATE,
    STRING
  }

  final Kind kind;
  final Node code;

  /** It is wanted once all of these are: see {@link Pieces} for how they are spelt. */
  final Set<String> wantedBy;

  /** What it wants in turn. */
  final Set<String> wants = new HashSet<>();

  /** The earliest part that it may be in. */
  int earliest;

  int part = UNUSED;

  Piece(Kind kind, Node code, String... wantedBy) {
    this.kind = kind;
    this.code = code;
    this.wantedBy = Set.of(wantedBy);
  }
}
