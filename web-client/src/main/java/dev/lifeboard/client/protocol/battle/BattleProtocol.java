package dev.lifeboard.client.protocol.battle;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Report;
import org.teavm.jso.core.JSNumber;

/** All that Battle's worker can be asked, and all that it says unasked. */
public final class BattleProtocol {
  public static final Report<SearchReport> PROGRESS = new Report<>("progress");
  public static final Command<SearchRequest, SearchReport> SEARCH = new Command<>("search");
  public static final Command<None, None> CANCEL = new Command<>("cancel");

  /** Gives a {@link TournamentDocument}. To cancel it, the page ends the worker. */
  public static final Command<RefereeRequest, Data> REFEREE = new Command<>("referee");

  /** The share of a tournament's matches that have been fought. */
  public static final Report<JSNumber> REFEREED = new Report<>("refereed");

  private BattleProtocol() {}
}
