package dev.lifeboard.client.protocol.lesson;

import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.PackedFile;

/** What a lesson asks of the analysis worker, which runs its boards. */
public final class RunProtocol {
  /** Gives the board so many generations later. */
  public static final Command<AdvanceRequest, PackedFile> ADVANCE = new Command<>("advance");

  public static final Command<CheckRequest, VerdictReport> CHECK = new Command<>("check");

  private RunProtocol() {}
}
