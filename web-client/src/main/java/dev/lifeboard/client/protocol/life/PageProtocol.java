package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedCamera;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSString;

/** What a feature can ask of the Life page, besides all that its worker can be asked. */
public final class PageProtocol {

  /** Gives the board's document, as a link holds it. */
  public static final Command<None, Data> DOCUMENT = new Command<>("document");

  public static final Command<OpenRequest, None> OPEN = new Command<>("open");

  /** Opens the Share dialog on a document. */
  public static final Command<Data, None> SHARE = new Command<>("share");

  /** Shows the pattern in this text as a ghost. */
  public static final Command<JSString, None> STAMP_TEXT = new Command<>("stampText");

  /** Takes up or puts down the tool that only looks. */
  public static final Command<JSBoolean, None> INSPECT = new Command<>("inspect");

  /** Changes the edges, asking first if that would lose cells. */
  public static final Command<EdgeChange, None> CHANGE_EDGES = new Command<>("changeEdges");

  /** Fits the view to this box. */
  public static final Command<PackedBox, None> LOOK_AT = new Command<>("lookAt");

  /** Points the camera at the same place as this one. */
  public static final Command<PackedCamera, None> LOOK = new Command<>("look");

  /**
   * Takes colours for the board in place of its own, by the names that {@code Colours} asks for.
   */
  public static final Command<Data, None> RECOLOUR = new Command<>("recolour");

  public static final Command<None, None> REPAINT = new Command<>("repaint");

  /** On a phone, gives the room back to the board. */
  public static final Command<None, None> CLOSE_SHEET = new Command<>("closeSheet");

  private PageProtocol() {}
}
