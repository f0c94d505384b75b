package dev.lifeboard.client.worker;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.split.SplitPoint;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;

/** Fetches the later parts of a worker's script, when a {@link SplitPoint} asks for them. */
public final class ScriptParts {
  private static int fetched;
  private static boolean prepared;

  private ScriptParts() {}

  public static void install() {
    onWanted(part -> require(((JSString) part).stringValue()));
  }

  /** Fetches the first of them ahead of need, without making the worker wait for the network. */
  public static void prepare() {
    if (fetched == 0 && !prepared) {
      prepared = true;
      whenCached(SplitPoint.REST, response -> fetchUpTo(SplitPoint.REST));
    }
  }

  private static void require(String part) {
    if (!fetchUpTo(part)) {
      throw new InputException("worker.incomplete");
    }
  }

  private static boolean fetchUpTo(String part) {
    for (; fetched <= SplitPoint.PARTS.indexOf(part); fetched++) {
      if (!run(SplitPoint.PARTS.get(fetched))) {
        return false;
      }
    }
    return true;
  }

  @JSBody(params = "listener", script = "self.fetchPart = listener;")
  private static native void onWanted(Callback listener);

  @JSBody(
      params = "part",
      script =
          "try { importScripts(self.name + '-' + part + '.js'); return true; }"
              + " catch (failure) { return false; }")
  private static native boolean run(String part);

  @JSBody(
      params = {"part", "listener"},
      script =
          "fetch(self.name + '-' + part + '.js').then(function (answer) { return answer.blob(); })"
              + ".then(listener, function () {});")
  private static native void whenCached(String part, Callback listener);
}
