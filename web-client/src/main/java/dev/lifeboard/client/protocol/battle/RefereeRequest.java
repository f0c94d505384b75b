package dev.lifeboard.client.protocol.battle;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.battle.Arena;
import dev.lifeboard.engine.battle.Army;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Tournament;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** A tournament to fight. The armies are known by their places in the list. */
@WorkerMessage
public abstract class RefereeRequest implements JSObject {
  private Data arena;
  private JSArray<JSString> grids;

  public static RefereeRequest of(Arena arena, List<Army> armies) {
    RefereeRequest message = JSObjects.create();
    message.arena = BattleDocument.of(arena.blank());
    message.grids = new JSArray<>();
    for (Army army : armies) {
      message.grids.push(JSString.valueOf(army.cells().toString()));
    }
    return message;
  }

  /** Refuses too few or too many armies. */
  public final Tournament unpack() {
    List<Army> armies = new ArrayList<>();
    for (int at = 0; at < grids.getLength(); at++) {
      armies.add(new Army("", GridReader.read(grids.get(at).stringValue())));
    }
    return new Tournament(Arena.of(BattleDocument.read(arena)), armies);
  }
}
