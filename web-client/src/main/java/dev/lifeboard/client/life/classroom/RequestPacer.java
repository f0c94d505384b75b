package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Later;
import org.teavm.jso.browser.Performance;

/** Says when the next request may go: one at a time, and after a pause if the last one failed. */
final class RequestPacer {
  private static final int RETRY_MILLIS = 1500;

  private boolean busy;
  private double readyAt;

  boolean isBusy() {
    return busy;
  }

  boolean isReady() {
    return !busy && Performance.now() >= readyAt;
  }

  /** The pause varies, so that a server that comes back is not asked by everyone at once. */
  <T> Later<T> track(Later<T> request) {
    busy = true;
    return request
        .always(() -> busy = false)
        .otherwise(why -> pause(RETRY_MILLIS * (0.5 + Math.random())));
  }

  /** Replaces any pause that is under way. */
  void pause(double millis) {
    readyAt = Performance.now() + millis;
  }
}
