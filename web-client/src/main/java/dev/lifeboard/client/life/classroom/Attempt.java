package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs what a button asks, once at a time, and keeps what went wrong. */
final class Attempt {
  private boolean busy;
  private @Nullable Message problem;

  void run(Supplier<Later<?>> work) {
    if (!busy) {
      busy = true;
      problem = null;
      work.get().always(() -> busy = false).otherwise(why -> problem = why);
    }
  }

  @Nullable Message problem() {
    return problem;
  }

  View problemView() {
    return Controls.problem(() -> problem);
  }
}
