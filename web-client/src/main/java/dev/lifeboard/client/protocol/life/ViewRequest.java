package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What frames are to show. */
@WorkerMessage
public abstract class ViewRequest implements JSObject {
  public PackedCamera camera;
  public boolean follow;

  public static ViewRequest of(Camera camera, boolean follow) {
    ViewRequest message = JSObjects.create();
    message.camera = PackedCamera.of(camera);
    message.follow = follow;
    return message;
  }
}
