package dev.lifeboard.server.classroom;

import dev.lifeboard.server.store.ClassScreens;
import dev.lifeboard.server.store.ClassStore;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;

/** Runs what classes need done again and again, each job on a thread that no other can hold up. */
public final class ClassTimers implements AutoCloseable {
  private final Rooms rooms;
  private final ScheduledExecutorService threads =
      Executors.newScheduledThreadPool(
          4,
          task -> {
            Thread thread = new Thread(task, "classes");
            thread.setDaemon(true);
            return thread;
          });

  public ClassTimers(ClassStore store, ClassScreens screens, Rooms rooms) {
    this.rooms = rooms;
    repeat("look for changes to classes", Duration.ofMillis(100), rooms::poll);
    repeat("store pupils' screens", Duration.ofMillis(300), screens::flush);
    // Well within Jetty's 30 seconds of silence and nginx's 60.
    repeat("keep classes connected", Duration.ofSeconds(10), rooms::beat);
    repeat("erase expired classes", Duration.ofMinutes(1), store::deleteExpired);
  }

  @Override
  public void close() {
    threads.shutdownNow();
    rooms.closeAll();
  }

  /** Logs only the first of a series of failures. */
  @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures.
  private void repeat(String job, Duration rest, Runnable task) {
    AtomicBoolean failing = new AtomicBoolean();
    threads.scheduleWithFixedDelay(
        () -> {
          try {
            task.run();
            failing.set(false);
          } catch (RuntimeException e) {
            if (!failing.getAndSet(true) && !threads.isShutdown()) {
              LoggerFactory.getLogger(ClassTimers.class)
                  .warn("Could not {}: {}", job, e.toString());
            }
          }
        },
        0,
        rest.toMillis(),
        TimeUnit.MILLISECONDS);
  }
}
