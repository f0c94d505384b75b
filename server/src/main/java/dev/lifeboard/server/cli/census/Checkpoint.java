package dev.lifeboard.server.cli.census;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.server.cli.files.OutputFile;
import java.util.concurrent.TimeUnit;

/** Keeps a search's result in a file as it grows, and resumes from that file. */
public final class Checkpoint {
  private static final long EVERY_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final String name;
  private long savedAt;

  public Checkpoint(String name) {
    this.name = name;
  }

  /**
   * What the file holds of a search of so many soups. A file that holds anything else is refused. A
   * missing one is begun, so that a wrong path shows before the work is done.
   */
  public SearchResult resume(SearchResult empty, long soups) {
    SearchResult result = OutputFile.exists(name) ? ResultFile.read(name) : empty;
    result.require(empty.soups(), empty.shard(), name);
    if (result.done() > soups) {
      throw new InputException("search.further", name, result.done(), soups);
    }
    save(result);
    return result;
  }

  public void saveIfDue(SearchResult result) {
    if (System.nanoTime() - savedAt >= EVERY_NANOS) {
      save(result);
    }
  }

  public void save(SearchResult result) {
    ResultFile.write(name, result);
    savedAt = System.nanoTime();
  }
}
