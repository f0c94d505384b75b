package dev.lifeboard.client.protocol.battle;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.engine.battle.Arena;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Army;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.Standing;
import dev.lifeboard.engine.battle.Tournament;
import dev.lifeboard.engine.message.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;

/**
 * A class's tournament as the server keeps it for everyone in the class. It has its "arena" from
 * the start, a "table" and "winners" once it has been fought, and "armies" only while the teacher
 * shares the replays. An army is known by its number, from 0.
 */
public final class TournamentDocument {
  private static final int FORMAT = 1;

  private final Data json;
  private final Arena arena;

  /** Refuses, with an {@link InputException}, one that is damaged or from a later release. */
  public TournamentDocument(Data json) {
    if (json.integer("format") > FORMAT) {
      throw new InputException("tournament.newer");
    }
    this.json = json;
    arena = Arena.of(BattleDocument.read(json.child("arena")));
  }

  /** One that is open for armies. */
  public static TournamentDocument of(Arena arena) {
    return new TournamentDocument(
        Data.create().put("format", FORMAT).put("arena", BattleDocument.of(arena.blank())));
  }

  /** One that has been fought, whose rows do not yet say whose they are. */
  public static TournamentDocument of(Tournament fought) {
    List<Data> table = new ArrayList<>();
    for (Standing row : fought.table()) {
      table.add(
          Data.create()
              .put("army", row.army())
              .put("rank", row.rank())
              .put("points", row.points())
              .put("won", row.wins())
              .put("drawn", row.draws())
              .put("lost", row.losses())
              .put("margin", (double) row.margin()));
    }
    char[] winners = new char[table.size() * table.size()];
    Arrays.fill(winners, '0');
    for (Tournament.Match match : fought.matches()) {
      winners[match.red() * table.size() + match.blue()] =
          (char) ('0' + match.outcome().winner().state());
    }
    TournamentDocument document = of(fought.arena());
    document.json.put("table", table).put("winners", new String(winners));
    return document;
  }

  public Data json() {
    return json;
  }

  public Arena arena() {
    return arena;
  }

  /** The best first. A row also has its "pupil" and their "nickname". */
  public List<Data> table() {
    return json.children("table");
  }

  /** {@link Colour#EMPTY} after a draw. */
  public Colour winner(int red, int blue) {
    String winners = json.text("winners");
    int at = red * json.child("table").integer("length") + blue;
    return at < 0 || at >= winners.length()
        ? Colour.EMPTY
        : Colour.ofState(winners.charAt(at) - '0');
  }

  public boolean hasArmies() {
    return json.has("armies");
  }

  /** A copy with these armies, each as the numbers of its cells in reading order. */
  public TournamentDocument withArmies(List<Army> armies) {
    JSArray<JSArray<JSNumber>> all = new JSArray<>();
    for (Army army : armies) {
      JSArray<JSNumber> cells = new JSArray<>();
      army.cells()
          .forEachCell(
              (x, y, colour) -> cells.push(JSNumber.valueOf(y * army.cells().width() + x)));
      all.push(cells);
    }
    return new TournamentDocument(Data.parse(json.json()).put("armies", all));
  }

  public TournamentDocument withoutArmies() {
    Data copy = Data.create();
    for (String field : List.of("format", "arena", "table", "winners")) {
      copy.put(field, json.get(field));
    }
    return new TournamentDocument(copy);
  }

  /** The battle between the armies of two rows, if it {@link #hasArmies}. */
  public Setup replay(Data red, Data blue) {
    return arena.battle(armyOf(red), armyOf(blue));
  }

  private Army armyOf(Data row) {
    Armies field = arena.blank().armies();
    Data cells = json.child("armies").child(Integer.toString(row.integer("army")));
    Armies.Editor army = field.edit();
    for (int at = 0; at < cells.integer("length"); at++) {
      int cell = cells.integer(Integer.toString(at));
      army.set(cell % field.width(), cell / field.width(), Colour.RED);
    }
    return new Army(row.text("nickname"), army.done());
  }
}
