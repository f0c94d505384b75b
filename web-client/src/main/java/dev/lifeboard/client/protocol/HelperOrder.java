package dev.lifeboard.client.protocol;

import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int32Array;

/** Asks a helper worker to take part in the runs of one kernel, until there is a newer order. */
@WorkerMessage
public abstract class HelperOrder implements JSObject {
  public int number;
  public int thread;

  /** The rule's WebAssembly module. */
  public JSObject stepper;

  public JSObject memory;
  public Int32Array job;

  public static HelperOrder of(
      int number, int thread, JSObject stepper, JSObject memory, Int32Array job) {
    HelperOrder message = JSObjects.create();
    message.number = number;
    message.thread = thread;
    message.stepper = stepper;
    message.memory = memory;
    message.job = job;
    return message;
  }
}
