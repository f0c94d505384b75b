package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.lesson.LessonProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.mode.Mode;
import org.jspecify.annotations.Nullable;

/**
 * Puts someone else's board on screen, having first set the person's own aside to come back to.
 * Whatever they edited is in Recent as well.
 */
final class OwnBoard {
  private static final String ASIDE = "own";
  private static final String SHOWN = "shown";

  private final ClassPage page;
  private final Seat seat;

  /** The person's "board", and the "lesson" that they were in. */
  private Data aside;

  /** The piece of work on the board if it is someone else's, and otherwise -1. */
  private int foreign;

  OwnBoard(ClassPage page, Seat seat) {
    this.page = page;
    this.seat = seat;
    aside = seat.kept(ASIDE);
    foreign = seat.kept(SHOWN).flag("foreign") && isFromClass() ? status().work : -1;
  }

  /** Whether the board is someone else's, and has only been run since. */
  boolean isForeign() {
    return foreign == status().work && status().edits == 0;
  }

  /** Call it often, so that after a reload an edit is still known to have made the board theirs. */
  void check() {
    if (foreign >= 0 && !isForeign()) {
      note(-1);
    }
  }

  boolean isAside() {
    return aside.has("board");
  }

  /** The board that was set aside, if it is more the person's work than the one on screen. */
  @Nullable Data hiddenWork(boolean following) {
    boolean hidden = isAside() && isForeign() && page.learn.lesson() == null;
    return hidden && (following || aside.flag("made")) ? aside.child("board") : null;
  }

  /** A lesson has a board of its own, and so displaces nothing. */
  Later<None> show(Data document) {
    return document.has("lesson")
        ? page.life.call(LessonProtocol.OPEN, document)
        : setAside().chain(done -> open(document)).then(done -> note(status().work));
  }

  /** Brings back what was set aside. Work on screen takes its place, so the two can be swapped. */
  Later<None> restore() {
    Data own = aside;
    boolean swaps = !isForeign();
    return setAside()
        .chain(done -> open(own.child("board")))
        .then(done -> keep(swaps ? aside : Data.create()))
        .chain(done -> own.has("lesson") ? show(own.child("lesson")) : Later.of(done));
  }

  private Later<Data> setAside() {
    if (isForeign() && page.learn.lesson() == null) {
      return Later.of(aside);
    }
    Data own = Data.create();
    Later<Data> board =
        isForeign() && isAside()
            ? Later.of(aside.child("board"))
            : page.life.call(PageProtocol.DOCUMENT);
    boolean made = isForeign() ? aside.flag("made") : status().edits > 0 || isFromClass();
    return board
        .then(
            document -> own.put("board", document.put("kind", Mode.LIFE.kind())).put("made", made))
        .chain(
            done ->
                page.learn.lesson() == null
                    ? Later.of(own)
                    : page.boardOrLesson().map(lesson -> own.put("lesson", lesson)))
        .then(this::keep);
  }

  private Later<None> open(Data board) {
    if (page.learn.lesson() != null) {
      page.life.call(LessonProtocol.CLOSE);
    }
    return page.life.open(board, Origin.CLASS);
  }

  private void keep(Data own) {
    aside = own;
    seat.keep(ASIDE, own);
  }

  private void note(int work) {
    foreign = work;
    seat.keep(SHOWN, Data.create().put("foreign", work >= 0));
  }

  private boolean isFromClass() {
    return status().origin == Ordinals.of(Origin.CLASS);
  }

  private StatusReport status() {
    return page.life.status().report();
  }
}
