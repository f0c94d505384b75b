package dev.lifeboard.server.cli.files;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts the system's failures into words that a person can act on. */
public final class FileFaults {
  private FileFaults() {}

  /** For a job within the limits that this JVM's heap is too small for. */
  public static InputException outOfMemory() {
    return new InputException("file.memory", Runtime.getRuntime().maxMemory() >> 20);
  }

  /** The reason alone, to go into a sentence that names the file. */
  public static Message describe(Exception failure) {
    if (failure instanceof NoSuchFileException) {
      return Message.of("file.missing");
    }
    if (failure instanceof AccessDeniedException) {
      return Message.of("file.denied");
    }
    String reason =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return Message.of("file.fault", Objects.toString(reason, failure.toString()));
  }
}
