package dev.lifeboard.client.build.wasm;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What it translates is checked in browsers, where every routine must agree with the JVM. */
class RoutineModuleTest {
  @Test
  void refusesWhatWebAssemblyWouldNotDoAndSaysWhere() {
    for (Class<?> routine : List.of(Allocates.class, UsesLongs.class, CallsTheLibrary.class)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> RoutineModule.of(List.of(routine), false))
          .withMessageMatching(
              ".*" + routine.getSimpleName() + "\\.run, line \\d+: a routine cannot use .*");
    }
  }

  static final class Allocates implements Routine {
    @Override
    public int run(int[] memory, Stepper stepper, int a, int b, int thread) {
      return new int[] {a, b}[thread];
    }
  }

  static final class UsesLongs implements Routine {
    @Override
    public int run(int[] memory, Stepper stepper, int a, int b, int thread) {
      return (int) (((long) a * b) >> 32);
    }
  }

  static final class CallsTheLibrary implements Routine {
    @Override
    public int run(int[] memory, Stepper stepper, int a, int b, int thread) {
      return Math.floorMod(a, b);
    }
  }
}
