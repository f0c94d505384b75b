package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.zaxxer.hikari.HikariConfig;
import dev.lifeboard.engine.message.InputException;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;

/** A PostgreSQL database. Its settings reach the driver apart from the URL, which it may log. */
final class PostgresServer implements Location {
  private final String url;
  private final Map<String, String> settings;

  PostgresServer(String hosts, String database, Map<String, String> settings) {
    this.url = "jdbc:postgresql://" + hosts + "/" + URLEncoder.encode(database, UTF_8);
    this.settings = settings;
  }

  @Override
  public String describe() {
    String schema = settings.get("currentSchema");
    return schema == null ? url : url + "?currentSchema=" + schema;
  }

  @Override
  public void configure(HikariConfig pool, boolean create) {
    pool.setJdbcUrl(url);
    // In seconds. Without it a database that falls silent would hold a connection for ever.
    pool.addDataSourceProperty("socketTimeout", "30");
    pool.addDataSourceProperty("ApplicationName", "Lifeboard");
    // Its errors would otherwise quote the values of a statement, which are people's boards.
    pool.addDataSourceProperty("logServerErrorDetail", "false");
    settings.forEach(pool::addDataSourceProperty);
  }

  /** SQL_ASCII converts nothing, so it too gives any text back. */
  @Override
  public void checkFit(Connection connection) throws SQLException {
    String encoding = Sql.rows(connection, "SHOW server_encoding", row -> row.getString(1)).get(0);
    if (!encoding.equals("UTF8") && !encoding.equals("SQL_ASCII")) {
      throw new InputException("store.encoding", describe(), encoding);
    }
  }

  @Override
  public int writers() {
    return 4;
  }
}
