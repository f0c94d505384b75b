package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.GollyReading;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.parse.UnknownRule;
import dev.lifeboard.server.cli.files.FileFaults;
import picocli.CommandLine;

/**
 * Says on standard error what went wrong with one file, naming the file.
 *
 * @param json whether results are lines of JSON, in which case a refusal takes this file's line
 */
record FileProblems(CommandLine command, String file, boolean json) {
  /** Work on the file, which may refuse it. */
  interface Job<E extends Exception> {
    void run() throws E;
  }

  FileProblems(CommandLine command, String file) {
    this(command, file, false);
  }

  void warn(Message warning) {
    command.getErr().println(Main.messages().format("cli.warning", file, withAdvice(warning)));
  }

  /** Does the job or reports why it could not, and gives the exit code. */
  <E extends Exception> int attempt(Job<E> job) throws E {
    try {
      job.run();
      return 0;
    } catch (InputException refusal) {
      return refuse(withAdvice(refusal.problem()));
    } catch (OutOfMemoryError full) {
      return refuse(FileFaults.outOfMemory().problem());
    }
  }

  private int refuse(Message problem) {
    if (json) {
      command.getOut().println(StatusJson.error(file, problem));
    } else {
      command.getErr().println(Main.messages().format("cli.error", file, problem));
    }
    return Main.BAD_INPUT;
  }

  /** Adds the flag that reads the file the other way, where there is one. */
  private static Message withAdvice(Message message) {
    return switch (message.key()) {
      case PatternReader.GUESSED_SYMBOL -> Message.of("cli.swap", message);
      case PatternReader.CUT_OFF -> Message.of("cli.partial", message);
      case PatternReader.STATE_IN_TABLE -> Message.of("cli.tableRule", message);
      case GollyReading.OFFERED -> Message.of("cli.gollyB0", message);
      default -> UnknownRule.nameIn(message) == null ? message : Message.of("cli.rules", message);
    };
  }
}
