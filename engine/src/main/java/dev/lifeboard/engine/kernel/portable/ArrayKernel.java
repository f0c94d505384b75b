package dev.lifeboard.engine.kernel.portable;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A kernel whose memory is a Java array, and whose routines run as they were written. */
public final class ArrayKernel implements Kernel {
  private static final double PATCH_COST = 5;

  private final Supplier<Stepper> newStepper;

  /** A stepper has buffers, so each thread has its own. */
  private final @Nullable Stepper[] steppers = new Stepper[ParallelFor.MAX_THREADS];

  private int[] memory = {};

  public ArrayKernel(Supplier<Stepper> newStepper) {
    this.newStepper = newStepper;
  }

  @Override
  public int[] memory() {
    return memory;
  }

  @Override
  public int[] reserve(int words) {
    if (memory.length < words) {
      memory = Arrays.copyOf(memory, words);
    }
    return memory;
  }

  @Override
  public int run(Routine routine, int a, int b, int thread) {
    Stepper stepper = steppers[thread];
    if (stepper == null) {
      stepper = newStepper.get();
      steppers[thread] = stepper;
    }
    return routine.run(memory, stepper, a, b, thread);
  }

  @Override
  public int tileWordOf(int row) {
    return row;
  }

  @Override
  public double patchCost() {
    return PATCH_COST;
  }
}
