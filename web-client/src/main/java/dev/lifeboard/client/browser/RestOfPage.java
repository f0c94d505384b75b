package dev.lifeboard.client.browser;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.split.SplitPoint;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * Fetches the {@link SplitPoint#REST} of a page's script. A page cannot wait for it as a worker
 * does, so it calls such a method only once this has completed.
 */
public final class RestOfPage {
  private static @Nullable Later<JSObject> fetch;

  private RestOfPage() {}

  /** Asking again after a failure tries again. */
  public static Later<JSObject> of(String script) {
    Later<JSObject> wanted = fetch;
    if (wanted == null) {
      String address = Browser.asset("js/" + script + "-" + SplitPoint.REST + ".js");
      wanted = Later.from(run(address), Message.of("worker.incomplete"));
      fetch = wanted;
      wanted.otherwise(why -> fetch = null);
    }
    return wanted;
  }

  @JSBody(
      params = "address",
      script =
          "return new Promise(function (done, failed) { document.head.append(Object.assign("
              + "document.createElement('script'), {src: address, onload: done, onerror: failed})); });")
  private static native JSObject run(String address);
}
