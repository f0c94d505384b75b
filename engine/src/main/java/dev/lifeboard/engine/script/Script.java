package dev.lifeboard.engine.script;

import dev.lifeboard.engine.message.Message;
import java.util.Collections;
import java.util.List;

/**
 * What the {@code [[ ... ]]} in a pattern's comments ask for: its view, playback and labels.
 *
 * @param waypoints in order; the first is the opening view
 * @param places the points of interest
 * @param stop the generation at which play pauses, or -1
 * @param loop the generation at which play starts again, or -1
 * @param unfollowed the name of each command that was not understood, as often as it occurs
 */
public record Script(
    List<Waypoint> waypoints,
    List<Waypoint> places,
    List<Mark> marks,
    Track track,
    Look look,
    boolean autostart,
    double stop,
    double loop,
    List<String> unfollowed,
    List<Message> warnings) {
  /** The most labels, arrows and polygons, and the most waypoints and points of interest. */
  public static final int LIMIT = 5000;

  /** Never fails: a command that cannot be read is left out, with a warning. */
  public static Script of(List<String> comments) {
    return new ScriptParser(comments).script();
  }

  /** A quick test, which is true of all comments that hold a script. */
  public static boolean mayBeIn(List<String> comments) {
    for (String line : comments) {
      if (line.contains("[[")) {
        return true;
      }
    }
    return false;
  }

  public boolean hasView() {
    return movesCamera() || waypoints.get(0).shot().isGiven();
  }

  /** Whether LifeViewer would run other cells than we do. */
  public boolean changesCells() {
    return !Collections.disjoint(unfollowed, ScriptParser.CHANGE_CELLS);
  }

  /** Whether the view changes during play. */
  public boolean movesCamera() {
    boolean moves = track.moves() || waypoints.get(0).fits();
    for (Waypoint later : waypoints.subList(1, waypoints.size())) {
      moves |= later.fits() || later.shot().isGiven();
    }
    return moves;
  }

  /** Whether it matters at which generation the board is opened. */
  public boolean isTimed() {
    boolean timed = track.moves() || waypoints.size() > 1 || stop > 0 || loop > 0;
    for (Mark mark : marks) {
      timed |= mark.isTimed() || mark.style().dx() != 0 || mark.style().dy() != 0;
    }
    return timed;
  }
}
