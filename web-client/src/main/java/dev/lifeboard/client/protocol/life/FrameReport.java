package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.PackedFrame;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A picture of the board, with the status at that moment. */
@WorkerMessage
public abstract class FrameReport implements JSObject {
  public PackedFrame frame;
  public StatusReport status;

  /** Where the worker has turned the camera, to follow the pattern. */
  public @Nullable PackedCamera aim;

  public Forecast forecast;

  public static FrameReport of(
      Frame frame, StatusReport status, @Nullable Camera aim, Forecast forecast) {
    FrameReport message = JSObjects.create();
    message.frame = PackedFrame.of(frame);
    message.status = status;
    message.aim = aim == null ? null : PackedCamera.of(aim);
    message.forecast = forecast;
    return message;
  }
}
