package dev.lifeboard.server.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --threads} flag of a command that shares soups out. */
final class ThreadsOption {
  private static final int MOST = 1024;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  private int count = Runtime.getRuntime().availableProcessors();

  /** Refuses a count that is out of range. */
  int count() {
    Usage.requireCount(spec.commandLine(), "--threads", count, MOST);
    return count;
  }
}
