package dev.lifeboard.client.life.bridge;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * What the Life page lends to the script of its further tabs. The two scripts are compiled apart
 * and share no Java objects, so only JavaScript's own values cross.
 */
public interface LifeHost extends JSObject {
  /** The element to fill for the tab with this key. */
  HTMLElement tab(String key);

  boolean isShowing(String key);

  /** On a phone, gives the room back to the board. */
  void closeSheet();

  HTMLElement board();

  String language();

  /** The worker's latest status. */
  Data status();

  /** The "x" and "y" of the cell under the pointer or the keyboard's cursor, if there is one. */
  Data pointedCell();

  /** Whether the tool in hand is one that only looks, so that a press changes no cell. */
  boolean isInspecting();

  void setInspecting(boolean on);

  void repaint();

  /** Sends the worker a command. Every answer here holds a "body" or else a "problem". */
  void call(String command, Data arguments, Callback answer);

  /** Gives the board's document, as a link holds it. */
  void document(Callback answer);

  /** Opens a document, which also has an "origin". */
  void open(Data document, Callback answer);

  /** Shows the pattern in this text as a ghost. */
  void stamp(String text);
}
