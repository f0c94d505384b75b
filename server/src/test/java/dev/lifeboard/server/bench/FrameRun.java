package dev.lifeboard.server.bench;

/** Times the worker's drawing of a whole field, from a change of view to the frame that shows it. */
final class FrameRun {
  private FrameRun() {}

  static Runs time(String address, int side) {
    return new Runs();
  }
}
