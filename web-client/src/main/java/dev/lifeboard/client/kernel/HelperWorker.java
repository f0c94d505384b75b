package dev.lifeboard.client.kernel;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.build.wasm.RoutineEmbedder;
import dev.lifeboard.client.protocol.HelperOrder;
import org.teavm.backend.javascript.spi.GeneratedBy;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/**
 * One of a {@link HelperPool}'s threads. Its only message says that it is ready, and carries the
 * routines as compiled for shared memory, which spares every page that needs no helpers the
 * download.
 */
public final class HelperWorker {
  /** After this long with nothing to do, it needs a new order. */
  static final int IDLE_MILLIS = 2000;

  private HelperWorker() {}

  public static void main(String[] args) {
    JSObject routines = WebAssembly.compileBase64(sharedRoutines());
    serve(order -> help(routines, (HelperOrder) order), routines);
  }

  private static void help(JSObject module, HelperOrder order) {
    SharedJob job = new SharedJob(order.job);
    JSArray<JSObject> routines =
        WebAssembly.inOrder(
            WebAssembly.link(module, order.stepper, (WebAssembly.Memory) order.memory));
    for (boolean busy = true; busy; ) {
      int run = job.run();
      job.work(routines, order.number, order.thread);
      busy = job.order() == order.number && job.awaitRunAfter(run, IDLE_MILLIS);
    }
  }

  @GeneratedBy(RoutineEmbedder.class)
  private static native JSObject sharedRoutines();

  @JSBody(
      params = {"listener", "routines"},
      script =
          "self.onmessage = function (event) { listener(event.data); }; self.postMessage(routines);")
  private static native void serve(Callback listener, JSObject routines);
}
