package dev.lifeboard.client.kernel;

import static dev.lifeboard.client.kernel.WebAssembly.PAGE_BYTES;

import dev.lifeboard.engine.kernel.Kernel;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * The one owner of a WebAssembly instance and its memory. That memory never shrinks, so each
 * universe has its own, which goes when the universe does.
 */
final class WasmKernel implements Kernel {
  private static final int WORD = 4;
  private static final int PAGE_WORDS = PAGE_BYTES / WORD;

  private final WebAssembly.Exports exports;
  private int[] words;

  WasmKernel(WebAssembly.Exports exports) {
    this.exports = exports;
    this.words = view();
  }

  @Override
  public int[] reserve(int wanted) {
    if (wanted > words.length) {
      exports.getMemory().grow((wanted - words.length + PAGE_WORDS - 1) / PAGE_WORDS);
      words = view();
    }
    return words;
  }

  private int[] view() {
    return new Int32Array(exports.getMemory().getBuffer()).toJavaArray();
  }

  @Override
  public void stepRows(int from, int to, int width, int rows, int stride, int planeStride) {
    exports.rows(
        (from - stride - 1) * WORD,
        (to - from) * WORD,
        width / ROW_UNIT,
        rows,
        stride * WORD,
        planeStride * WORD);
  }

  @Override
  public int count(int from, int unless, int width, int rows, int stride, int planeStride) {
    return exports.count(
        from * WORD, unless * WORD, width / ROW_UNIT, rows, stride * WORD, planeStride * WORD);
  }

  @Override
  public void stepBlocks(int phase, int at, int count, int generations) {
    if (phase == 0) {
      exports.blocks0(at * WORD, count, generations);
    } else {
      exports.blocks1(at * WORD, count, generations);
    }
  }

  @Override
  public void gatherTiles(int list, int count, int blocks) {
    exports.gather(list * WORD, count, blocks * WORD);
  }

  @Override
  public void commitTiles(int list, int count, int blocks, int stamp) {
    exports.commit(list * WORD, count, blocks * WORD, stamp);
  }
}
