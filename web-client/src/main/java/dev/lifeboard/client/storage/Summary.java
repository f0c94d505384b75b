package dev.lifeboard.client.storage;

import dev.lifeboard.engine.message.Message;

/**
 * What the Recent list shows of a piece of work.
 *
 * @param name empty if it has none
 * @param picture as a {@link Miniature} spells it
 * @param tag by which a mode can find the work again, or ""
 */
public record Summary(String name, Message caption, String picture, String tag) {
  /** For the autosave of a release that kept no summary. */
  static final Summary NONE = new Summary("", Message.of("recent.earlier"), "", "");
}
