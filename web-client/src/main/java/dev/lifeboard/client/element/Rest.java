package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * Fetches the element's second file. A page cannot wait for it as a worker does, so a {@link
 * SplitPoint} abandons the work under way, which is done again once the file is there.
 */
final class Rest {
  private static @Nullable Later<JSObject> fetch;

  private static boolean prefetched;

  private Rest() {}

  private static final class Wanted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  static void install() {
    Loader.get().fetchPart =
        part -> {
          if (!isHere()) {
            throw new Wanted();
          }
        };
  }

  static boolean isHere() {
    return Loader.get().complete;
  }

  /** Asking again after a failure tries again. */
  static Later<JSObject> fetch() {
    Later<JSObject> wanted = fetch;
    if (wanted == null) {
      Loader loader = Loader.get();
      wanted = Later.from(loader.fetchRest(), Message.of("element.noRest", loader.rest));
      fetch = wanted;
      wanted.otherwise(why -> fetch = null);
    }
    return wanted;
  }

  /** Asks for it ahead of need, once, and says nothing if that fails. */
  static void prefetch() {
    if (!prefetched) {
      prefetched = true;
      fetch();
    }
  }

  /** The work must change nothing before its last split point. It may refuse. */
  static <T> Later<T> attempt(Supplier<T> work) {
    try {
      return Later.of(work.get());
    } catch (Wanted missing) {
      return fetch().chain(fetched -> attempt(work));
    } catch (InputException refusal) {
      return Later.failed(refusal.problem());
    } catch (RuntimeException fault) {
      // Such as a want of memory, which must not be thrown at the host page.
      return Later.failed(Message.of("worker.stopped"));
    }
  }
}
