package dev.lifeboard.client.protocol.figure;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A board and how to draw it. The numbers are as they were typed, and blank where left to it. */
@WorkerMessage
public abstract class FigureRequest implements JSObject {
  public PackedFile file;
  public @Nullable PackedBox area;
  public String format;
  public String palette;
  public String size;
  public String generations;
  public String frames;
  public String step;
  public String rate;
  public boolean grid;
  public boolean labels;
  public boolean trails;

  /** Whether a film's preview should be its first frame alone. */
  public boolean reducedMotion;

  /** The texts and switches are asked for by the names of their fields. */
  public static FigureRequest of(
      PackedFile file,
      @Nullable Box area,
      UnaryOperator<String> texts,
      Predicate<String> switches) {
    FigureRequest message = JSObjects.create();
    message.file = file;
    message.area = area == null ? null : PackedBox.of(area);
    message.format = texts.apply("format");
    message.palette = texts.apply("palette");
    message.size = texts.apply("size");
    message.generations = texts.apply("generations");
    message.frames = texts.apply("frames");
    message.step = texts.apply("step");
    message.rate = texts.apply("rate");
    message.grid = switches.test("grid");
    message.labels = switches.test("labels");
    message.trails = switches.test("trails");
    message.reducedMotion = switches.test("reducedMotion");
    return message;
  }
}
