package dev.lifeboard.server.store;

import dev.lifeboard.engine.message.InputException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;

/** Tells whose tables a database holds, and brings ours up to date. */
final class Schema {
  private static final String FIRST_SCRIPT = "V1__boards.sql";
  private static final String NOT_PERMITTED = "42501";

  private final Flyway flyway;
  private final String name;
  private final List<MigrationInfo> applied;

  /**
   * Only reads.
   *
   * @throws InputException if the tables are another program's, or a newer Lifeboard's
   */
  Schema(DataSource source, String name) {
    this.flyway = Flyway.configure().dataSource(source).load();
    this.name = name;
    this.applied =
        Arrays.stream(flyway.info().applied())
            .filter(step -> step.getVersion() != null)
            .filter(step -> !step.getScript().startsWith("<< Flyway Schema"))
            .toList();
    if (!applied.isEmpty() && !applied.get(0).getScript().equals(FIRST_SCRIPT)) {
      throw new InputException("store.otherHistory", name);
    }
    if (applied.stream().anyMatch(step -> step.getState() == MigrationState.FUTURE_SUCCESS)) {
      throw new InputException("store.newer", name);
    }
  }

  /** How many of our migrations it has had; 0 if it was never ours. */
  int version() {
    return applied.size();
  }

  void migrate() {
    try {
      flyway.migrate();
    } catch (FlywayException e) {
      if (e.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE) {
        throw new InputException("store.occupied", name);
      }
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof SQLException refusal && NOT_PERMITTED.equals(refusal.getSQLState())) {
          throw new InputException("store.mayNotCreate", name, StoreException.reason(e));
        }
      }
      throw e;
    }
  }
}
