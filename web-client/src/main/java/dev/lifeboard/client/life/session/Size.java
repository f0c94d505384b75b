package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.rule.Topology;

/** The sides of a finite field, or of a soup on the infinite plane. */
public record Size(int width, int height) {
  /**
   * A field of this size with another's edges. A sphere is square, and takes the width for both.
   */
  Topology withEdgesOf(Topology like) {
    int down = like.kind() == Topology.Kind.SPHERE ? width : height;
    return new Topology(
        like.kind(), like.isBoundedX() ? width : 0, like.isBoundedY() ? down : 0, 0, 0);
  }

  /** This size, but with the field's own sides where it has them. */
  Size on(Topology field) {
    return new Size(
        field.isBoundedX() ? field.width() : width, field.isBoundedY() ? field.height() : height);
  }
}
