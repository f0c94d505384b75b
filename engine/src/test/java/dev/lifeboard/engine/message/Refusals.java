package dev.lifeboard.engine.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Lets a test state a refusal in no language. */
public final class Refusals {
  private Refusals() {}

  /** The message of what must be refused. */
  public static Message refusalOf(ThrowingCallable action) {
    return assertThatExceptionOfType(InputException.class).isThrownBy(action).actual().problem();
  }

  /** The key and the values, such as {@code range.smallField [5, 10]}, of what must be refused. */
  public static AbstractStringAssert<?> assertThatRefusal(ThrowingCallable action) {
    Message problem = refusalOf(action);
    return assertThat(problem.key() + " " + problem.values());
  }
}
