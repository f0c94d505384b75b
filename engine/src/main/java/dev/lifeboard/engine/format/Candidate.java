package dev.lifeboard.engine.format;

/**
 * A line at which a pattern may start, with what stands around it.
 *
 * @param lines a walk whose next line is this one
 * @param fromComments the same, but from the first {@code #} line above it in its code block
 * @param title the last line of words above it, or ""
 * @param tags the letters of the lines such as {@code #P} above it
 * @param next the next line with something on it, or ""
 * @param adjacent whether that is the very next line
 */
record Candidate(
    String line,
    int number,
    Lines lines,
    Lines fromComments,
    String title,
    String tags,
    String next,
    boolean adjacent) {

  /** One line of dots or digits among sentences is punctuation, or a number. */
  boolean isAlone() {
    return next.isEmpty() && title.isEmpty();
  }

  /** Walks {@link #fromComments} on to this line, taking the comments on the way. */
  Draft draftWithComments() {
    Draft draft = new Draft(fromComments);
    while (fromComments.next() && fromComments.number() < number) {
      if (fromComments.line().startsWith("#")) {
        RleReader.takeComment(draft, fromComments.line());
      }
    }
    return draft;
  }
}
