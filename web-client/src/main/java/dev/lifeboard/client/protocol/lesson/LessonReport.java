package dev.lifeboard.client.protocol.lesson;

import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedFrame;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The lesson on screen, and the pupil's progress in it. */
@WorkerMessage
public abstract class LessonReport implements JSObject {
  /** Tells one lesson from another, and is the same on every device. */
  public String id;

  public String title;

  /** Counted from 0. */
  public int step;

  /** One for each step. */
  public StepReport[] results;

  /** The pupil's board at generation 0 as RLE, or in a prediction the cells that are marked. */
  public String pattern;

  /** The cells that the step shows. */
  public PackedBox view;

  /** The part of the board that lies there. */
  public PackedFrame picture;

  /** The cells there that are marked in a prediction. */
  public PackedFrame marks;

  /** Where the board was last paused. */
  public int generation;

  public static LessonReport of(
      String id,
      String title,
      int step,
      StepReport[] results,
      String pattern,
      Box view,
      Frame picture,
      Frame marks,
      int generation) {
    LessonReport message = JSObjects.create();
    message.id = id;
    message.title = title;
    message.step = step;
    message.results = results;
    message.pattern = pattern;
    message.view = PackedBox.of(view);
    message.picture = PackedFrame.of(picture);
    message.marks = PackedFrame.of(marks);
    message.generation = generation;
    return message;
  }
}
