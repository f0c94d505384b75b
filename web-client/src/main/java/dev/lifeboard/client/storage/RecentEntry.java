package dev.lifeboard.client.storage;

/**
 * Describes one autosave, so that choosing among them reads no cells.
 *
 * @param key of the record that holds the board
 * @param made whether it is a board as a person made it, and not just where a tab's run or view has
 *     got to
 * @param workKey the key under which further edits of it belong
 * @param link of the page on which the work began, or ""
 * @param usedAt when a person last chose or changed the work; 0 for a board that a page dealt by
 *     itself
 */
public record RecentEntry(
    String key,
    String kind,
    boolean made,
    String workKey,
    String link,
    Origin origin,
    double savedAt,
    double usedAt,
    Summary summary) {

  /** A record's own would add all the code that prints doubles to every page. */
  @Override
  public String toString() {
    return key;
  }
}
