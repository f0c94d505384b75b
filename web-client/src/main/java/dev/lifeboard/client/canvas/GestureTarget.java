package dev.lifeboard.client.canvas;

import dev.lifeboard.engine.rule.Topology;

/** What gestures need of a {@link BoardCanvas}, so that they also run where there is no browser. */
public interface GestureTarget {
  Camera camera();

  Topology field();

  Tool tool();

  /** Drags the board by this many device pixels. */
  void pan(double dx, double dy);

  /** Moves the camera, as far as the field allows. */
  void look(Camera wanted);

  /** Keeps a finished gesture in sight until the frame with its result arrives. */
  void showUntilNextFrame(Overlay overlay);

  /** Draws again at the next animation frame, as after a change in an overlay. */
  void repaint();
}
