package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs what a button asks, once at a time, and keeps what went wrong. */
final class Attempt {
  private final Set<String> busy = new HashSet<>();
  private @Nullable Message problem;

  void run(Supplier<Later<?>> work) {
    run("", work);
  }

  /** Work of another name goes ahead, so that a slow network swallows no other button's press. */
  void run(String name, Supplier<Later<?>> work) {
    if (busy.add(name)) {
      problem = null;
      work.get().always(() -> busy.remove(name)).otherwise(why -> problem = why);
    }
  }

  @Nullable Message problem() {
    return problem;
  }

  View problemView() {
    return Controls.problem(() -> problem);
  }
}
