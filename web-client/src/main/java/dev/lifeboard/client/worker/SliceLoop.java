package dev.lifeboard.client.worker;

import dev.lifeboard.engine.universe.Budget;
import java.util.function.DoubleSupplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.workers.MessagePort;

/** Runs long work a slice at a time, returning to the event loop so that commands are heard. */
public final class SliceLoop {
  /** What a slice returns when there is nothing to do until the next {@link #wake}. */
  public static final double IDLE = -1;

  private final DoubleSupplier slice;

  /** Posting to oneself yields without the 4 ms that browsers add to nested timers. */
  private final MessageChannel channel = newChannel();

  private boolean posted;
  private int timer;

  /** The slice returns how many milliseconds to wait before the next, or {@link #IDLE}. */
  public SliceLoop(DoubleSupplier slice) {
    this.slice = slice;
    MessagePort inbox = channel.port1;
    inbox.onMessage(event -> run());
    inbox.start();
  }

  /** A budget that is spent this many milliseconds from now. */
  public static Budget budget(double millis) {
    double deadline = Performance.now() + millis;
    return new Budget() {
      @Override
      public double millis() {
        return Performance.now();
      }

      @Override
      public boolean spent() {
        return Performance.now() >= deadline;
      }
    };
  }

  /** Runs a slice as soon as the commands already waiting have been heard. */
  public void wake() {
    if (!posted) {
      posted = true;
      Window.clearTimeout(timer);
      channel.port2.postMessage(JSNumber.valueOf(0));
    }
  }

  private void run() {
    posted = false;
    double wait = slice.getAsDouble();
    if (wait == 0) {
      wake();
    } else if (wait > 0 && !posted) {
      timer = Window.setTimeout(this::wake, Math.ceil(wait));
    }
  }

  @SuppressWarnings("NullAway.Init")
  private abstract static class MessageChannel implements JSObject {
    MessagePort port1;
    MessagePort port2;
  }

  @JSBody(script = "return new MessageChannel();")
  private static native MessageChannel newChannel();
}
