package dev.lifeboard.server.cli;

import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Refuses a count on the command line that is below 1 or above its limit. */
final class OptionRange {
  private OptionRange() {}

  static void require(CommandLine command, String flag, double value, long most) {
    if (value < 1 || value > most) {
      throw new ParameterException(command, Main.messages().format("option.range", flag, most));
    }
  }
}
