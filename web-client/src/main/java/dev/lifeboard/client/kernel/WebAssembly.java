package dev.lifeboard.client.kernel;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int32Array;

/** Bindings for the browser's WebAssembly API, and for the engine's two kinds of module. */
public final class WebAssembly {
  private static final int PAGE_WORDS = 16_384;

  private WebAssembly() {}

  @JSBody(params = "bytes", script = "return new WebAssembly.Module(bytes);")
  static native JSObject compile(@JSByRef byte[] bytes);

  @JSBody(
      params = "base64",
      script =
          "return new WebAssembly.Module("
              + "Uint8Array.from(atob(base64), function (c) { return c.charCodeAt(0); }));")
  static native JSObject compileBase64(JSObject base64);

  /** Instantiates a rule's stepper and the routines that call it, and gives the routines. */
  @JSBody(
      params = {"routines", "stepper", "memory"},
      script =
          "var imports = {env: {memory: memory}};"
              + " var rule = new WebAssembly.Instance(stepper, imports);"
              + " imports.stepper = rule.exports;"
              + " var linked = new WebAssembly.Instance(routines, imports);"
              + " return linked.exports;")
  static native JSObject link(JSObject routines, JSObject stepper, Memory memory);

  @JSBody(
      params = {"routines", "name", "a", "b", "thread"},
      script = "return routines[name](a, b, thread);")
  static native int run(JSObject routines, String name, int a, int b, int thread);

  @JSBody(
      params = {"routines", "name"},
      script = "return !!routines[name];")
  static native boolean has(JSObject routines, String name);

  @JSBody(
      params = {"routines", "more"},
      script = "return Object.assign({}, routines, more);")
  static native JSObject joined(JSObject routines, JSObject more);

  @JSBody(params = "routines", script = "return Object.values(routines);")
  static native JSArray<JSObject> inOrder(JSObject routines);

  /** A routine's place in {@link #inOrder}. */
  @JSBody(
      params = {"routines", "name"},
      script = "return Object.keys(routines).indexOf(name);")
  static native int placeOf(JSObject routines, String name);

  @JSBody(script = "return new WebAssembly.Memory({initial: 0});")
  static native Memory newMemory();

  @JSBody(
      params = "pages",
      script = "return new WebAssembly.Memory({initial: 0, maximum: pages, shared: true});")
  static native Memory newSharedMemory(int pages);

  /** Grows a memory to at least so many words, and gives a view of all of it. */
  static int[] reserve(Memory memory, int words) {
    int missing = words - new Int32Array(memory.getBuffer()).getLength();
    if (missing > 0) {
      memory.grow((missing - 1) / PAGE_WORDS + 1);
    }
    return new Int32Array(memory.getBuffer()).toJavaArray();
  }

  /** A {@code WebAssembly.Memory}. */
  public interface Memory extends JSObject {
    @JSProperty
    ArrayBuffer getBuffer();

    void grow(int pages);
  }
}
