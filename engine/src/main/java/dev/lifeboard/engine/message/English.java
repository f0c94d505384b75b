package dev.lifeboard.engine.message;

import java.util.MissingResourceException;
import java.util.ResourceBundle;

/**
 * Puts messages into English for a Java program that has only the engine. The build gathers the
 * words from the message files. Scripts leave this class out, as a page has words of its own.
 */
public final class English {
  private static final String WORDS = "lifeboard.english";

  private English() {}

  /** Gives the key and the values if it has no words for the message. */
  public static String of(Message message) {
    try {
      return message.render(ResourceBundle.getBundle(WORDS)::getString);
    } catch (MissingResourceException unknown) {
      return message.toString();
    }
  }
}
