package dev.lifeboard.engine.script;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.script.ScriptEditor.Change;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rewrites a script so that it starts where it has got to, and counts generations from there. */
public final class ScriptRetimer {
  private final ScriptParser parsed;
  private final Script script;
  private final double now;
  private final List<Change> changes = new ArrayList<>();

  /** Of the waypoints that have been passed, the latest command of each name. */
  private final Map<String, List<Token>> settings = new HashMap<>();

  private ScriptRetimer(List<String> comments, double now) {
    parsed = new ScriptParser(comments);
    script = parsed.script();
    this.now = now;
  }

  /** The comments whose script does at generation 0 what this one does at the given one. */
  public static List<String> from(List<String> comments, double generation, Box frame) {
    ScriptRetimer retimer = new ScriptRetimer(comments, generation);
    if (generation <= 0 || !retimer.script.isTimed()) {
      return comments;
    }
    retimer.retimeCommands();
    retimer.moveMarks();
    List<String> retimed = new ArrayList<>();
    for (String line : ScriptEditor.changed(comments, retimer.changes)) {
      if (!line.replace(" ", "").equals("[[]]")) {
        retimed.add(line);
      }
    }
    Playhead playhead = new Playhead(retimer.script);
    playhead.advance(generation, false, 0);
    Shot view =
        playhead
            .moment(Shot.NONE, frame.width().doubleValue(), frame.height().doubleValue(), false)
            .shot();
    return retimer.script.movesCamera() ? ScriptEditor.withView(retimed, view) : retimed;
  }

  private void retimeCommands() {
    double reached = 0;
    boolean passed = true;
    boolean atPlace = false;
    for (List<Token> words : parsed.commands) {
      String name = words.get(0).quoted() ? "\"" : words.get(0).text();
      double time = words.size() > 1 ? words.get(1).number() : Double.NaN;
      switch (name) {
        case "T", "PAUSE" -> {
          reached = name.equals("T") ? time : reached;
          passed = name.equals("T") ? reached <= now : reached < now;
          atPlace = false;
          if (passed) {
            delete(words);
          } else if (name.equals("T")) {
            countFromNow(words.get(1));
          }
        }
        case "POI" -> atPlace = true;
        case "STOP", "LOOP", "POIT" -> {
          if (time <= now) {
            delete(words);
          } else if (time > now) {
            countFromNow(words.get(1));
          }
        }
        case "LABELT", "ARROWT", "POLYT" -> {
          if (!Double.isNaN(time)) {
            countFromNow(words.get(1));
            countFromNow(words.get(2));
          }
        }
        case "X", "Y", "Z", "ZOOM" -> {
          if (passed && !atPlace && script.movesCamera()) {
            delete(words);
          }
        }
        case "\"" -> {
          if (passed && !atPlace && script.waypoints().size() > 1) {
            delete(words);
          }
        }
        case "GPS", "STEP", "THEME", "ANGLE", "AUTOFIT", "LAYERS", "DEPTH" -> {
          // The passed waypoints become one, in which LifeViewer takes a second value for a fault.
          List<Token> earlier = passed && !atPlace ? settings.put(name, words) : null;
          if (earlier != null) {
            delete(earlier);
          }
        }
        default -> {}
      }
    }
  }

  /** Puts each mark where it has travelled to, and deletes those whose time is over. */
  private void moveMarks() {
    int index = 0;
    for (List<Token> words : parsed.commands) {
      if (index == script.marks().size() || !words.get(0).equals(parsed.markEnds.get(2 * index))) {
        continue;
      }
      Mark mark = script.marks().get(index++);
      Mark.Style style = mark.style();
      if (style.until() < now) {
        delete(words);
      } else {
        double wait = Math.max(0, style.from() - now);
        double dx = mark.x(0, now, script.track()) + style.dx() * wait - mark.points().get(0);
        double dy = mark.y(0, now, script.track()) + style.dy() * wait - mark.points().get(1);
        for (int at = 0; at < mark.points().size(); at++) {
          ScriptEditor.shift(changes, words.get(1 + at), at % 2 == 0 ? dx : dy);
        }
      }
    }
  }

  private void countFromNow(Token time) {
    ScriptEditor.shift(changes, time, -Math.min(now, time.number()));
  }

  private void delete(List<Token> words) {
    words.forEach(word -> changes.add(new Change(word, "")));
  }
}
