package dev.lifeboard.server.cli;

import dev.lifeboard.server.store.Database;
import dev.lifeboard.server.store.Location;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --db} flag, which the server and the operator's commands share. */
final class DatabaseOption {
  /** Not in the working directory, so that links last wherever the next start is made from. */
  @Option(
      names = "--db",
      paramLabel = "FILE|URL",
      description = "A SQLite file, or postgresql://... (default: ~/.lifeboard/boards.db).")
  private String location =
      Path.of(System.getProperty("user.home"), ".lifeboard", "boards.db").toString();

  Database open(Database.Use use) {
    return Database.open(Location.parse(location), use);
  }
}
