package dev.lifeboard.server.store;

import org.jspecify.annotations.Nullable;

/**
 * What one look at a stored board finds.
 *
 * @param size the document's length in bytes
 * @param claimed whether anyone shared it with a secret
 * @param smallDocument the document, if it is small enough to read before memory is set aside
 */
@SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
public record Entry(
    String id,
    int format,
    String kind,
    String title,
    int size,
    boolean claimed,
    byte @Nullable [] smallDocument) {
  /** Whether it was withdrawn or taken down. */
  public boolean isRemoved() {
    return size == 0;
  }

  /** Whether the operator removed it, which unlike a withdrawal is for good. */
  public boolean isTakenDown() {
    return isRemoved() && !claimed;
  }
}
