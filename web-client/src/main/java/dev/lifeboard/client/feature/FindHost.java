package dev.lifeboard.client.feature;

import dev.lifeboard.client.protocol.PackedText;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLInputElement;

/** What a page lends to the command search. */
public interface FindHost extends JSObject {
  /** The box that is typed in. It is the page's, so that it takes keys from the first moment. */
  HTMLInputElement box();

  /** Whether the last key in the box was Enter, which may have come before the entries did. */
  boolean isEntered();

  /** Whether features whose controls are to be found are still on their way. */
  boolean isFetching();

  /** Whether one of them could not be fetched. */
  boolean isIncomplete();

  /** Life's {@code LifeHost}, and null in another mode. */
  @Nullable JSObject life();

  void close();

  void warn(PackedText problem);
}
