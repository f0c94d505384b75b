package dev.lifeboard.engine.kernel.portable;

/** One circuit as code over consecutive words of a grid. It has buffers, and serves one thread. */
public interface RowCode {
  /** Steps {@code length} words. It reads all that it needs before it writes. */
  void run(int[] cells, int from, int to, int length, int stride, int planeStride);
}
