package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** How a slice of the run that is being filmed ended. */
@WorkerMessage
public abstract class FilmProgress implements JSObject {

  /** The generations still to go. */
  public PackedNumber left;

  /** Where the cells are, once none are left to go. */
  public @Nullable PackedBox bounds;

  public static FilmProgress of(BigInteger left, @Nullable Box bounds) {
    FilmProgress message = JSObjects.create();
    message.left = PackedNumber.of(left);
    message.bounds = bounds == null ? null : PackedBox.of(bounds);
    return message;
  }
}
