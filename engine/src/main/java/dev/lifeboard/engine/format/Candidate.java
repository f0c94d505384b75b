package dev.lifeboard.engine.format;

import org.jspecify.annotations.Nullable;

/**
 * A line at which a pattern may start, with what stands around it.
 *
 * @param lines a walk whose next line is this one
 * @param fromComments the same, but from the first {@code #} line above it in its code block
 * @param title the last line of words above it, or ""
 * @param previous the last line with something on it above this one, or ""
 * @param tags the letters of the lines such as {@code #P} above it
 * @param next the next line with something on it, or ""
 * @param adjacent whether that is the very next line
 */
record Candidate(
    String line,
    int number,
    LineScanner lines,
    LineScanner fromComments,
    String title,
    String previous,
    String tags,
    String next,
    boolean adjacent) {

  /** The line that a walk is at, as if nothing stood above it. */
  static Candidate first(LineScanner at) {
    return of(at, null, "", "", "");
  }

  static Candidate of(
      LineScanner at, @Nullable LineScanner comments, String title, String previous, String tags) {
    LineScanner ahead = at.ahead();
    String next = ahead.nextLine();
    return new Candidate(
        at.line(),
        at.number(),
        at.block(),
        comments == null ? at.block() : comments,
        title,
        previous,
        tags,
        next,
        ahead.number() == at.number() + 1);
  }

  /** A walk of its own that is at this line, to look ahead. */
  LineScanner ahead() {
    LineScanner here = lines.copy();
    here.next();
    return here.ahead();
  }

  /** One line of dots or digits among sentences is punctuation, or a number. */
  boolean isAlone() {
    return next.isEmpty() && title.isEmpty();
  }

  /** As {@link #draftWithComments}, and named by the title. */
  PatternFileBuilder draftWithTitle() {
    PatternFileBuilder draft = draftWithComments();
    if (!title.isEmpty()) {
      draft.words().setName(title);
    }
    return draft;
  }

  /** Walks {@link #fromComments} on to this line, taking the comments on the way. */
  PatternFileBuilder draftWithComments() {
    PatternFileBuilder draft = new PatternFileBuilder(fromComments);
    while (fromComments.next() && fromComments.number() < number) {
      if (fromComments.line().startsWith("#")) {
        RleReader.takeComment(draft, fromComments.line());
      } else if (fromComments.line().startsWith("!")) {
        PlaintextReader.takeComment(draft, fromComments.line());
      }
    }
    return draft;
  }
}
