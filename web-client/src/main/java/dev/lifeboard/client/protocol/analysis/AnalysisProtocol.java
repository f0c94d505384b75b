package dev.lifeboard.client.protocol.analysis;

import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.Report;
import org.teavm.jso.core.JSNumber;

/** All that the analysis worker can be asked, and all that it says unasked. */
public final class AnalysisProtocol {

  /** The generations that it has looked ahead. */
  public static final Report<JSNumber> PROGRESS = new Report<>("progress");

  public static final Command<AnalysisRequest, IdentifyReport> IDENTIFY = new Command<>("identify");
  public static final Command<AnalysisRequest, CensusReport> CENSUS = new Command<>("census");

  private AnalysisProtocol() {}
}
