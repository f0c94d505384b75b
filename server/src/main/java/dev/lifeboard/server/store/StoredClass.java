package dev.lifeboard.server.store;

import java.util.List;
import java.util.Map;

/**
 * A class as it stood at one moment, without its screens and the text of its documents.
 *
 * @param teacher the digest of the teacher's secret
 * @param expires in seconds since 1970
 * @param documents the number of each of the teacher's documents, by its name
 */
public record StoredClass(
    String code,
    String teacher,
    long expires,
    Versions versions,
    Controls controls,
    Map<String, Long> documents,
    List<Pupil> pupils) {

  /** Stands for the teacher wherever a pupil's id could. */
  public static final long TEACHER = 0;

  /**
   * Counts the changes to a class.
   *
   * @param settled the last change to anything but pupils' screens
   */
  public record Versions(long latest, long settled) {}

  /**
   * What the teacher decides.
   *
   * @param projected the pupil whom the teacher's screen follows, or 0
   * @param collections how often everyone's work was asked for
   * @param run JSON that says how far the teacher's board has run
   */
  public record Controls(
      boolean locked, boolean follow, long projected, int collections, String run) {}

  /**
   * One who has joined.
   *
   * @param digest of their secret
   * @param collected the last of the collections that they answered
   * @param work how many boards they have handed in
   * @param documents the number of each of their documents by its name, and of the latest work
   */
  public record Pupil(
      long id,
      String digest,
      String nickname,
      int collected,
      int work,
      Map<String, Long> documents) {}

  public StoredClass at(Versions later) {
    return new StoredClass(code, teacher, expires, later, controls, documents, pupils);
  }
}
