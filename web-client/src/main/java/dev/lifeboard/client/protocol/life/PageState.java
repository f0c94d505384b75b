package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What a feature can know of the Life page at this moment, besides its status. */
@WorkerMessage
public abstract class PageState implements JSObject {

  public PackedCamera camera;

  /** The cell under the pointer or the keyboard's cursor. */
  public @Nullable PackedBox pointedCell;

  /** Whether the tool in hand only looks, so that a press changes no cell. */
  public boolean inspecting;

  public boolean coloursByAge;

  /** Whether the view is the one that fits the board, and not one that was chosen or saved. */
  public boolean fitted;

  public static PageState of(
      Camera camera,
      @Nullable Box pointedCell,
      boolean inspecting,
      boolean coloursByAge,
      boolean fitted) {
    PageState message = JSObjects.create();

    message.camera = PackedCamera.of(camera);
    message.pointedCell = pointedCell == null ? null : PackedBox.of(pointedCell);
    message.inspecting = inspecting;
    message.coloursByAge = coloursByAge;
    message.fitted = fitted;
    return message;
  }
}
