package dev.lifeboard.server.cli;

import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Refuses a mistake in a command's flags. */
final class Usage {
  private Usage() {}

  static ParameterException mistake(CommandLine command, String key, Object... values) {
    return new ParameterException(command, Main.messages().format(key, values));
  }

  /** Refuses a count that is below 1 or above its limit. */
  static void requireCount(CommandLine command, String flag, double value, long most) {
    if (value < 1 || value > most) {
      throw mistake(command, "option.range", flag, most);
    }
  }
}
