package dev.lifeboard.client.protocol.lesson;

import dev.lifeboard.client.browser.JsonTree;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.pattern.Board;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A pupil's board, and the goal that it should meet. */
@WorkerMessage
public abstract class CheckRequest implements JSObject {
  public PackedFile file;
  public PackedBox zone;
  private JSObject goal;

  public static CheckRequest of(Step step, Board board) {
    CheckRequest message = JSObjects.create();
    message.file = PackedFile.of(PatternFile.of(board));
    message.zone = PackedBox.of(step.zone());
    message.goal = JsonTree.toScript(LessonFormat.write(step.goal()));
    return message;
  }

  public final Goal goal() {
    return LessonFormat.readGoal(JsonTree.toJava(goal));
  }
}
