package dev.lifeboard.server.cli.jobs;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.cli.files.FileFaults;
import dev.lifeboard.server.console.ProgressBar;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Runs one job on several threads and waits for them all, reporting progress now and then. */
public final class Jobs {

  private Jobs() {}

  /**
   * Each job is given a test of whether to stop, which passes once another has ended or failed.
   *
   * @throws InputException if a job does, or runs out of memory
   */
  public static void run(int threads, Consumer<BooleanSupplier> job, Runnable progress)
      throws InterruptedException {
    AtomicBoolean stopped = new AtomicBoolean();
    CompletableFuture<?>[] jobs = new CompletableFuture<?>[threads];
    Arrays.setAll(
        jobs,
        thread ->
            CompletableFuture.runAsync(
                    () -> job.accept(stopped::get), work -> new Thread(work).start())
                .whenComplete((nothing, failure) -> stopped.set(true)));
    try {
      await(CompletableFuture.allOf(jobs), progress);
    } finally {
      stopped.set(true);
    }
  }

  private static void await(CompletableFuture<Void> all, Runnable progress)
      throws InterruptedException {
    while (true) {
      try {
        all.get(ProgressBar.EVERY_MILLIS, TimeUnit.MILLISECONDS);
        return;
      } catch (TimeoutException stillRunning) {
        progress.run();
      } catch (ExecutionException failure) {
        throw causeOf(failure);
      }
    }
  }

  /** Waits for one short job, and fails as {@link #run} does. */
  public static void join(CompletableFuture<?> job) {
    try {
      job.join();
    } catch (CompletionException failure) {
      throw causeOf(failure);
    }
  }

  private static RuntimeException causeOf(Exception failure) {
    if (failure.getCause() instanceof OutOfMemoryError) {
      return FileFaults.outOfMemory();
    }
    return failure.getCause() instanceof InputException refusal
        ? refusal
        : new IllegalStateException(failure);
  }
}
