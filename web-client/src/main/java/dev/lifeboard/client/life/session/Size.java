package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.rule.Topology;

/** The sides of a finite field, or of a soup on the infinite plane. */
public record Size(int width, int height) {
  /** A field of this size with these edges. A sphere is square, and takes the width for both. */
  Topology withEdges(Topology.Kind kind) {
    return kind == Topology.Kind.INFINITE
        ? Topology.INFINITE
        : new Topology(kind, width, kind == Topology.Kind.SPHERE ? width : height, 0, 0);
  }
}
