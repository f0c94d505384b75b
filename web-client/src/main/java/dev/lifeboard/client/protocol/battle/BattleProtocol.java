package dev.lifeboard.client.protocol.battle;

import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Report;

/** All that the computer opponent's worker can be asked, and all that it says unasked. */
public final class BattleProtocol {
  public static final Report<SearchReport> PROGRESS = new Report<>("progress");
  public static final Command<SearchRequest, SearchReport> SEARCH = new Command<>("search");
  public static final Command<None, None> CANCEL = new Command<>("cancel");

  private BattleProtocol() {}
}
