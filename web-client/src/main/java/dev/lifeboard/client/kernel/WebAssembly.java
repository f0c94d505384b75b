package dev.lifeboard.client.kernel;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.ArrayBuffer;

/** Bindings for the browser's WebAssembly API and for what the kernel's module exports. */
final class WebAssembly {
  static final int PAGE_BYTES = 65_536;

  private WebAssembly() {}

  @JSBody(params = "bytes", script = "return new WebAssembly.Module(bytes);")
  static native JSObject compile(@JSByRef byte[] bytes);

  @JSBody(
      params = "compiled",
      script = "var instance = new WebAssembly.Instance(compiled); return instance.exports;")
  static native Exports instantiate(JSObject compiled);

  /** Functions are called as methods, which lets the browser inline the crossing. */
  interface Exports extends JSObject {
    @JSProperty
    Memory getMemory();

    void rows(int corner, int gap, int vectors, int rows, int stride, int planeStride);

    int count(int from, int unless, int vectors, int rows, int stride, int planeStride);

    void gather(int list, int count, int blocks);

    void commit(int list, int count, int blocks, int stamp);

    void blocks0(int at, int count, int generations);

    void blocks1(int at, int count, int generations);
  }

  interface Memory extends JSObject {
    @JSProperty
    ArrayBuffer getBuffer();

    void grow(int pages);
  }
}
