package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.HEIGHT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PRESENT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.STRIDE;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_ROWS;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_WORDS;

/** Estimates now and then, from a few patches, how much of a field would be awake. */
final class ActivitySampler {
  private static final int GENERATIONS_BETWEEN_SAMPLES = 64;
  private static final int MAX_SAMPLES = 32;

  private final int patches;
  private final int[] checksums;
  private int age;
  private int shift;

  ActivitySampler(int patches) {
    this.patches = patches;
    this.checksums = new int[Math.min(MAX_SAMPLES, patches / 4)];
  }

  /** Takes the next sample at once. */
  void restart() {
    age = 0;
  }

  /**
   * Must hear of consecutive generations. Gives the share of patches that differ from two
   * generations ago, or 1 if it did not look.
   */
  double stepped(int[] memory) {
    int now = age;
    age = (age + 1) % GENERATIONS_BETWEEN_SAMPLES;
    if (now != 0 && now != 2) {
      return 1;
    }
    int changed = 0;
    for (int sample = 0; sample < checksums.length; sample++) {
      // A large prime step keeps the samples from lining up in one column.
      int checksum = checksum(memory, (shift + sample * 104_729) % patches);
      changed += checksum == checksums[sample] ? 0 : 1;
      checksums[sample] = checksum;
    }
    shift = (shift + now / 2) % patches;
    return now == 0 ? 1 : (double) changed / checksums.length;
  }

  private static int checksum(int[] memory, int patch) {
    int top = patch / GridLayout.patchColumns(memory) * PATCH_ROWS;
    int first = patch % GridLayout.patchColumns(memory) * PATCH_WORDS;
    int sum = 0;
    for (int word = first; word < first + PATCH_WORDS; word++) {
      int columns = GridLayout.columnsFrom(memory, 32 * word);
      for (int row = top; row < Math.min(top + PATCH_ROWS, memory[HEIGHT]); row++) {
        sum = sum * 31 + (memory[memory[PRESENT] + row * memory[STRIDE] + word] & columns);
      }
    }
    return sum;
  }
}
