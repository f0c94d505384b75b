package dev.lifeboard.client.protocol.search;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int32Array;

/** Some trials of an experiment. */
@WorkerMessage
public abstract class TrialRequest implements JSObject {
  /** As typed, under the names of {@code Experiment.SETTINGS}. */
  public Data settings;

  public Int32Array runs;

  public static TrialRequest of(Data settings, int... runs) {
    TrialRequest message = JSObjects.create();
    message.settings = settings;
    message.runs = Int32Array.copyFromJavaArray(runs);
    return message;
  }
}
