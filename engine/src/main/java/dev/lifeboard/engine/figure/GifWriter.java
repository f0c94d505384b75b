package dev.lifeboard.engine.figure;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/**
 * Writes an animated GIF that loops. Each frame has a palette of its own and holds only the pixels
 * that changed, which keeps a mostly still board small.
 */
final class GifWriter {
  private static final int COLOURS = 256;

  /** The palette entry for "as in the frame before". */
  private static final int UNCHANGED = 0;

  private static final int CLEAR = COLOURS;
  private static final int END = CLEAR + 1;
  private static final int CODES = 4096;
  private static final int BLOCK = 255;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final int width;
  private final int height;
  private final int[] shown;

  /** The code for each earlier code followed by each colour, or 0. */
  private final short[] longer = new short[CODES * COLOURS];

  /** Where each code is in that table, so that it can be emptied quickly. */
  private final int[] slots = new int[CODES];

  private final byte[] block = new byte[BLOCK];
  private int blockLength;
  private int pendingBits;
  private int pendingCount;

  GifWriter(int width, int height) {
    this.width = width;
    this.height = height;
    this.shown = new int[width * height];
    text("GIF89a");
    pairs(width, height);
    bytes(0x70, 0, 0, 0x21, 0xFF, 11);
    text("NETSCAPE2.0");
    bytes(3, 1, 0, 0, 0);
  }

  /** Adds opaque pixels as 0xAARRGGBB, shown for hundredths of a second. */
  void addFrame(int[] pixels, int hundredths) {
    int[] palette = new int[COLOURS];
    byte[] indices = indices(pixels, palette);
    // Leave the frame in place for the next to show through, and use a transparent colour.
    bytes(0x21, 0xF9, 4, 0b101, hundredths, hundredths >> 8, UNCHANGED, 0, 0x2C);
    pairs(0, 0, width, height);
    bytes(0x87);
    for (int colour : palette) {
      bytes(colour >> 16, colour >> 8, colour);
    }
    compress(indices);
  }

  /** How many bytes there are so far. */
  int size() {
    return out.size();
  }

  byte[] finish() {
    bytes(0x3B);
    return out.toByteArray();
  }

  /** The commonest colours fill the palette, and each of the rest takes the nearest of them. */
  private byte[] indices(int[] pixels, int[] palette) {
    Map<Integer, Entry> entries = new LinkedHashMap<>();
    forEachChange(
        pixels,
        colour -> entries.computeIfAbsent(colour, Entry::new),
        (entry, at) -> entry.pixels++);
    List<Entry> commonest = new ArrayList<>(entries.values());
    commonest.sort((one, other) -> other.pixels - one.pixels);
    for (int rank = 1; rank <= commonest.size(); rank++) {
      Entry entry = commonest.get(rank - 1);
      entry.index = rank < COLOURS ? rank : nearest(entry.colour, palette);
      if (rank < COLOURS) {
        palette[rank] = entry.colour;
      }
    }
    byte[] indices = new byte[shown.length];
    forEachChange(
        pixels,
        colour -> requireNonNull(entries.get(colour)),
        (entry, at) -> indices[at] = (byte) entry.index);
    System.arraycopy(pixels, 0, shown, 0, shown.length);
    return indices;
  }

  /** Visits each pixel that differs from the frame before, looking a colour up once for a run. */
  private void forEachChange(
      int[] pixels, IntFunction<Entry> entryOf, ObjIntConsumer<Entry> visitor) {
    Entry entry = new Entry(0);
    for (int at = 0; at < shown.length; at++) {
      if (pixels[at] != shown[at]) {
        entry = pixels[at] == entry.colour ? entry : entryOf.apply(pixels[at]);
        visitor.accept(entry, at);
      }
    }
  }

  /** A colour of a frame, how many pixels have it, and its place in the palette. */
  private static final class Entry {
    final int colour;
    int pixels;
    int index;

    Entry(int colour) {
      this.colour = colour;
    }
  }

  private static int nearest(int colour, int[] palette) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int index = 1; index < COLOURS; index++) {
      int distance = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        distance += Math.abs((colour >> shift & 0xFF) - (palette[index] >> shift & 0xFF));
      }
      if (distance < least) {
        least = distance;
        best = index;
      }
    }
    return best;
  }

  /** LZW: each code stands for the longest run of colours that has been seen before. */
  private void compress(byte[] indices) {
    bytes(8);
    int free = restart(END + 1);
    int run = indices[0] & 0xFF;
    for (int at = 1; at < indices.length; at++) {
      int colour = indices[at] & 0xFF;
      int slot = run * COLOURS + colour;
      if (longer[slot] != 0) {
        run = longer[slot];
        continue;
      }
      code(run, free);
      if (free == CODES) {
        free = restart(free);
      } else {
        slots[free] = slot;
        longer[slot] = (short) free++;
      }
      run = colour;
    }
    code(run, free);
    code(END, Math.min(CODES, free + 1));
    bits(0, (8 - pendingCount) % 8);
    endBlock();
    bytes(0);
  }

  private int restart(int free) {
    code(CLEAR, free);
    for (int slot : slots) {
      longer[slot] = 0;
    }
    return END + 1;
  }

  /** A code takes as many bits as the newest code in the table needs. */
  private void code(int code, int free) {
    bits(code, 32 - Integer.numberOfLeadingZeros(free - 1));
  }

  private void bits(int value, int count) {
    pendingBits |= value << pendingCount;
    for (pendingCount += count; pendingCount >= 8; pendingCount -= 8) {
      block[blockLength++] = (byte) pendingBits;
      pendingBits >>= 8;
      if (blockLength == BLOCK) {
        endBlock();
      }
    }
  }

  private void endBlock() {
    if (blockLength > 0) {
      out.write(blockLength);
      out.write(block, 0, blockLength);
    }
    blockLength = 0;
  }

  private void text(String text) {
    for (int at = 0; at < text.length(); at++) {
      out.write(text.charAt(at));
    }
  }

  private void pairs(int... values) {
    for (int value : values) {
      bytes(value, value >> 8);
    }
  }

  private void bytes(int... values) {
    for (int value : values) {
      out.write(value);
    }
  }
}
