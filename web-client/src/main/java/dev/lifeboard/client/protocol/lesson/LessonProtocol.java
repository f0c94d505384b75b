package dev.lifeboard.client.protocol.lesson;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Request;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/**
 * What a part of Learn can ask of the lessons. A lesson travels as a board's document, as a link
 * holds it, with the lesson as its "lesson".
 */
public final class LessonProtocol {
  /** Gives "lessons": a document for each lesson that is shipped, or was written or opened here. */
  public static final Command<None, Data> LIST = new Command<>("lesson.list");

  /** Gives the document of the lesson on screen, or else of the board, with its "kind". */
  public static final Command<None, Data> CURRENT = new Command<>("lesson.current");

  /**
   * Puts a document's lesson on screen, with whatever progress this browser has in it. A document
   * with none closes any lesson and opens as the board.
   */
  public static final Command<Data, None> OPEN = new Command<>("lesson.open");

  /** Moves the lesson on screen to a step, counted from 0. */
  public static final Command<JSNumber, None> GO_TO = new Command<>("lesson.goTo");

  /** While this is on, the person can neither change the step nor leave the lesson. */
  public static final Command<JSBoolean, None> FOLLOW = new Command<>("lesson.follow");

  /** Runs the step's board to a generation, and pauses it. */
  public static final Command<JSNumber, None> SEEK = new Command<>("lesson.seek");

  public static final Command<None, None> CLOSE = new Command<>("lesson.close");

  /** Puts the lesson with this id on screen: a shipped one, or one that is kept in this browser. */
  public static final Command<JSString, None> TAKE = new Command<>("lesson.take");

  /** Opens the editor on the draft with this id. */
  public static final Command<JSString, None> EDIT = new Command<>("lesson.edit");

  /** Opens the editor on a new draft from the page's board. Takes whether that is to be a task. */
  public static final Command<JSBoolean, None> WRITE = new Command<>("lesson.write");

  /** Opens the editor on a new draft from a document's lesson. */
  public static final Command<Data, None> IMPORT = new Command<>("lesson.import");

  /** In the address's "learn", this before an id stands for the editor. */
  public static final String EDITING = "edit-";

  private LessonProtocol() {}

  public static boolean has(Request request) {
    return request.command.startsWith("lesson.");
  }
}
