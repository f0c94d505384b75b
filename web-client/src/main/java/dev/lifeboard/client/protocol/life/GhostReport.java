package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The cells that are waiting to be placed. */
@WorkerMessage
public abstract class GhostReport implements JSObject {
  public PackedBox box;
  public String rule;
  public boolean fits;

  /** Counts the ghosts so far. */
  public int pastes;

  /** Counts the turns and steps of them all. */
  public int turns;

  public static GhostReport of(Box box, String rule, boolean fits, int pastes, int turns) {
    GhostReport message = JSObjects.create();
    message.box = PackedBox.of(box);
    message.rule = rule;
    message.fits = fits;
    message.pastes = pastes;
    message.turns = turns;
    return message;
  }
}
