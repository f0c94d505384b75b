package dev.lifeboard.client.protocol.search;

import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int32Array;

/** All that a worker of the soup search, or of an experiment, can be asked. */
public final class SoupProtocol {
  /** Takes a board's rule, and gives the one to search: without marks or a grid. */
  public static final Command<JSString, JSString> RULE = new Command<>("rule");

  /** Refuses a rule under which soups do not settle. */
  public static final Command<SoupRequest, None> TRIAL = new Command<>("trial");

  public static final Command<SoupRequest, BatchReport> RUN = new Command<>("run");

  /** Gives the first soup of the request, and where it makes the request's object, if any. */
  public static final Command<SoupRequest, SoupReport> SHOW = new Command<>("show");

  /** Takes the seed or address as the request's text. */
  public static final Command<SoupRequest, SoupReport> CATAGOLUE = new Command<>("catagolue");

  /** Runs as many of the trials as fit a moment, and gives their readings, packed. */
  public static final Command<TrialRequest, Int32Array> RUN_TRIALS = new Command<>("runTrials");

  /** Gives the first board of the request's trial, as RLE. */
  public static final Command<TrialRequest, JSString> SHOW_TRIAL = new Command<>("showTrial");

  private SoupProtocol() {}
}
