package dev.lifeboard.client.canvas;

/** Gives each sample of a frame its colour. */
@FunctionalInterface
public interface Colouring {
  /** Fills one pixel for each sample, with values from {@link Colours#pixel}; 0 is see-through. */
  void colour(Frame frame, int[] pixels);

  /** How much of a sample is live cells, from 0 to 1. */
  default double light(Frame frame, int sample) {
    return frame.viewport().shrink() > 0 ? sample / 255.0 : sample == 1 ? 1 : 0;
  }
}
