package dev.lifeboard.engine.script;

import static java.lang.Double.NaN;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.Ascii;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a script, and notes where its positions and labels are spelt, for writing them back. */
final class ScriptParser {
  static final List<String> CHANGE_CELLS =
      List.of("PASTE", "RANDOMIZE", "RANDOMIZE2", "KILLGLIDERS");
  private static final List<String> TAKE_A_NAME =
      List.of(
          "PASTE", "PASTEMODE", "RLE", "RECIPE", "SHADER", "RANDSEED", "RANDCHANCE", "LABELALIGN");
  private static final List<String> COLOURED =
      List.of("BACKGROUND", "ALIVE", "ALIVERAMP", "DEAD", "DEADRAMP", "GRID", "GRIDMAJOR");

  /** The names of History's states, in order. */
  private static final List<String> STATES =
      List.of("OFF", "ON", "HISTORY", "MARK1", "MARKOFF", "MARK2", "KILL");

  /** The x and the y of each point of each mark, in turn. */
  final List<Token> markCoordinates = new ArrayList<>();

  final List<Token> cameraXs = new ArrayList<>();
  final List<Token> cameraYs = new ArrayList<>();

  /** The first and the last word of each mark, in turn. */
  final List<Token> markEnds = new ArrayList<>();

  /** The words of each command that could be read. */
  final List<List<Token>> commands = new ArrayList<>();

  private final Tokens tokens;
  private final List<MarkReader> families;
  private final List<WaypointDraft> waypoints = new ArrayList<>();
  private final List<WaypointDraft> places = new ArrayList<>();
  private final List<Mark> marks = new ArrayList<>();
  private final Map<String, String> colours = new LinkedHashMap<>();
  private final List<String> unfollowed = new ArrayList<>();

  /** The first of each kind. */
  private final Map<String, Message> warnings = new LinkedHashMap<>();

  private WaypointDraft current = new WaypointDraft();
  private @Nullable WaypointDraft firstPlace;
  private boolean atPlace;
  private Track track = Track.STILL;
  private String theme = "";
  private boolean grid;
  private boolean autostart;
  private double major = 10;
  private double stop = -1;
  private double loop = -1;
  private double trackPeriod;

  ScriptParser(List<String> comments) {
    tokens = new Tokens(comments);
    families =
        List.of(
            new MarkReader("LABEL", 18, tokens),
            new MarkReader("ARROW", 2, tokens),
            new MarkReader("POLY", 2, tokens));
    waypoints.add(current);
    while (tokens.hasNext()) {
      Token first = tokens.begin();
      read(first);
      if (!tokens.isFaulty()) {
        commands.add(tokens.since(first));
      }
    }
    if (tokens.unclosed != null) {
      warn("format.script.unclosed", tokens.unclosed.text(), tokens.unclosed.line() + 1);
    }
  }

  Script script() {
    boolean toured = waypoints.size() > 1;
    if (firstPlace != null && !toured) {
      waypoints.get(0).shot = firstPlace.shot.or(waypoints.get(0).shot);
    }
    // A tracked loop lasts until the heavier lines of the grid are back in place.
    double loopAt = trackPeriod > 0 ? trackPeriod * Math.max(1, major) : loop;
    return new Script(
        built(waypoints, toured ? WaypointDraft.USUAL_RATE : 0),
        built(places, 0),
        marks,
        toured ? Track.STILL : track,
        new Look(theme, colours, grid, (int) major),
        autostart,
        stop,
        loopAt,
        unfollowed,
        new ArrayList<>(warnings.values()));
  }

  private static List<Waypoint> built(List<WaypointDraft> drafts, double firstSpeed) {
    List<Waypoint> built = new ArrayList<>();
    for (WaypointDraft draft : drafts) {
      built.add(draft.build(built.isEmpty() ? firstSpeed : built.get(built.size() - 1).speed()));
    }
    return built;
  }

  private void read(Token first) {
    if (first.quoted()) {
      current.caption = first.text();
      return;
    }
    String command = first.text();
    tokens.require(first.isCommand());
    String passedOver = tokens.isFaulty() ? command : follow(first);
    if (tokens.isFaulty()) {
      warn("format.script.faulty", Excerpt.of(command), first.line() + 1);
      passedOver = command;
    } else if (CHANGE_CELLS.contains(command)) {
      warn("format.script.changesCells", command);
    }
    if (!passedOver.isEmpty()) {
      unfollowed.add(Excerpt.of(passedOver));
      tokens.skipArguments();
    }
  }

  /** Gives nothing, or the name under which to list a command that is not followed. */
  private String follow(Token first) {
    String command = first.text();
    if (command.equals("COLOR") || command.equals("COLOUR")) {
      return colour();
    }
    if (camera(command) || route(command) || setting(command) || mark(first)) {
      return "";
    }
    if (TAKE_A_NAME.contains(command) || command.equals("THEME")) {
      tokens.text(false);
    }
    return command;
  }

  private boolean camera(String command) {
    switch (command) {
      case "X" -> aim(new Shot(position(cameraXs), NaN, NaN));
      case "Y" -> aim(new Shot(NaN, position(cameraYs), NaN));
      case "Z", "ZOOM" -> aim(new Shot(NaN, NaN, tokens.take("INITIAL") ? NaN : tokens.zoom()));
      case "AUTOFIT" -> current.fits = !tokens.take("OFF");
      case "LINEAR", "BEZIER" -> {
        tokens.text(false);
        current.linear = command.equals("LINEAR");
      }
      case "TRACK", "TRACKLOOP" -> {
        double period = command.equals("TRACK") ? 0 : tokens.generation(1);
        double dx = tokens.number();
        double dy = tokens.number();
        track = tokens.valid(new Track(dx, dy, dx, dy), track);
        trackPeriod = tokens.valid(period, trackPeriod);
      }
      case "TRACKBOX" ->
          track =
              tokens.valid(
                  new Track(tokens.number(), tokens.number(), tokens.number(), tokens.number()),
                  track);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void aim(Shot part) {
    current.shot = tokens.valid(part.or(current.shot), current.shot);
  }

  /** A point of interest that asks for the initial value gets it by having none of its own. */
  private double position(List<Token> spelt) {
    if (tokens.take("INITIAL")) {
      return NaN;
    }
    double value = tokens.number();
    if (!tokens.isFaulty()) {
      spelt.add(tokens.last());
    }
    return value;
  }

  private boolean route(String command) {
    double reached = waypoints.get(waypoints.size() - 1).generation;
    switch (command) {
      case "T" -> {
        double generation = tokens.generation(0);
        tokens.require(generation > reached || generation + reached == 0);
        if (generation > 0) {
          begin(waypoints, generation, 0);
        }
      }
      case "PAUSE" -> begin(waypoints, reached, Math.max(0.02, tokens.number(0, 86_400)));
      case "POI" -> {
        begin(places, 0, 0);
        firstPlace = tokens.take("INITIAL") ? current : firstPlace;
        atPlace = true;
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The commands that follow a faulty or surplus waypoint go to a draft that is not kept. */
  private void begin(List<WaypointDraft> list, double generation, double seconds) {
    current = new WaypointDraft();
    current.generation = generation;
    current.seconds = seconds;
    current.linear = waypoints.get(waypoints.size() - 1).linear;
    atPlace = false;
    if (!tokens.isFaulty() && hasRoom(waypoints.size() - 1 + places.size(), "waypoints")) {
      list.add(current);
    }
  }

  /** A point of interest is only a view, and the look is the opening one throughout. */
  private boolean setting(String command) {
    switch (atPlace ? "" : command) {
      case "GPS" -> current.rate = tokens.valid(tokens.generation(1), current.rate);
      case "STEP" -> current.step = tokens.valid(tokens.generation(1), current.step);
      case "AUTOSTART" -> autostart = !tokens.take("OFF");
      case "STOP" -> stop = tokens.take("OFF") ? -1 : tokens.valid(tokens.generation(1), stop);
      case "LOOP" -> loop = tokens.take("OFF") ? -1 : tokens.valid(tokens.generation(1), loop);
      case "GRID" -> grid = !tokens.take("OFF");
      case "GRIDMAJOR" -> major = tokens.valid(Math.floor(tokens.number(0, 1024)), major);
      case "THEME" -> {
        return (theme.isEmpty() || waypoints.size() == 1) && theme();
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean theme() {
    int number =
        tokens.atNumber()
            ? (int) tokens.number(0, Look.THEMES.size() - 1)
            : Look.THEMES.indexOf(Ascii.lowerCase(tokens.text(false)));
    tokens.require(number >= 0);
    theme = tokens.isFaulty() ? theme : Look.THEMES.get(number);
    return true;
  }

  private String colour() {
    String target = tokens.text(false);
    boolean state = !tokens.isFaulty() && tokens.last().number() >= 0;
    String colour = tokens.colour();
    if (tokens.isFaulty()) {
      return "";
    }
    for (MarkReader reader : families) {
      if (reader.family.equals(target)) {
        reader.colour = colour;
        return "";
      }
    }
    String name = STATES.contains(target) ? Integer.toString(STATES.indexOf(target)) : target;
    if (!state && name.equals(target) && !COLOURED.contains(target)) {
      return "COLOR " + target;
    }
    colours.put(name.equals("0") ? "BACKGROUND" : name, colour);
    return "";
  }

  private boolean mark(Token first) {
    for (MarkReader reader : families) {
      for (Mark.Kind kind : Mark.Kind.values()) {
        if (first.is(kind.name()) && first.text().startsWith(reader.family)) {
          Mark mark = reader.mark(kind, markCoordinates);
          if (!tokens.isFaulty() && hasRoom(marks.size(), "marks")) {
            marks.add(mark);
            markEnds.add(first);
            markEnds.add(tokens.last());
          }
          return true;
        }
      }
      if (reader.style(first.text())) {
        return true;
      }
    }
    return false;
  }

  private boolean hasRoom(int count, String things) {
    if (count >= Script.LIMIT) {
      warn("format.script.tooMany." + things, BigInteger.valueOf(Script.LIMIT));
    }
    return count < Script.LIMIT;
  }

  private void warn(String key, Object... values) {
    warnings.putIfAbsent(key, Message.of(key, values));
  }
}
