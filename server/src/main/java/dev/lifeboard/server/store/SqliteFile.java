package dev.lifeboard.server.store;

import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import com.zaxxer.hikari.HikariConfig;
import dev.lifeboard.engine.message.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteJDBCLoader;

/** A SQLite database: a file that only its owner can read, with a write-ahead log. */
final class SqliteFile implements Location {
  private static final String SCHEME = "jdbc:sqlite:";
  private static final String OWN_FOLDER = ".lifeboard";
  private static final String LIBRARY_FOLDER = "org.sqlite.tmpdir";
  private static final long MAX_KEPT_FREE = 1L << 30;
  private static final int PURGE_WAIT_MILLIS = 100;

  /** The marks of a server's address, however mistyped: a scheme, a setting, or a password. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)://|^\\W*(jdbc|postgres(ql)?):|(^|[\\s;?&])(host|dbname|user|server)\\s*=|(password|pwd)\\s*=|..:.*@");

  private static final boolean POSIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

  private static boolean libraryLoaded;

  private final Path file;
  private final String settings;
  private @Nullable Object identity;
  private long soundSize;

  private SqliteFile(Path file, String settings) {
    this.file = file.toAbsolutePath();
    this.settings = settings;
  }

  static boolean isNamedBy(String text) {
    return text.startsWith(SCHEME) || !ADDRESS.matcher(text).find();
  }

  static SqliteFile parse(String text) {
    if (!text.startsWith(SCHEME)) {
      return new SqliteFile(Path.of(text), "");
    }
    String name = text.substring(SCHEME.length()).replaceFirst("\\?.*", "");
    return new SqliteFile(
        Path.of(name.replaceFirst("^file:", "")), text.substring(SCHEME.length() + name.length()));
  }

  @Override
  public String describe() {
    return file.toString();
  }

  @Override
  public synchronized void configure(HikariConfig pool, boolean create) throws IOException {
    if (create) {
      createPrivately();
    } else if (!Files.exists(file)) {
      throw new InputException("store.missing", describe());
    }
    identity = identity();
    soundSize = Files.size(file);
    loadLibrary();
    pool.setJdbcUrl(SCHEME + file.toUri() + settings);
    pool.addDataSourceProperty("synchronous", "FULL");
    pool.addDataSourceProperty("busy_timeout", Long.toString(Database.DEADLINE.toMillis()));
    pool.addDataSourceProperty("secure_delete", "true");
    pool.addDataSourceProperty("jdbc.get_generated_keys", "false");
    // On macOS an ordinary sync leaves the data in the drive's cache.
    pool.setConnectionInitSql("PRAGMA fullfsync = ON");
  }

  @Override
  public void prepare(Connection connection) throws SQLException {
    Sql.execute(connection, "PRAGMA journal_mode = WAL");
    for (String ending : List.of("", "-wal", "-shm")) {
      closeToOthers(Path.of(file + ending), "rw-------");
    }
    if (folder().endsWith(OWN_FOLDER)) {
      closeToOthers(folder(), "rwx------");
    }
  }

  /** SQLite takes one at a time, and makes the others sleep and retry. A queue is quicker. */
  @Override
  public int writers() {
    return 1;
  }

  /** SQLite would go on writing to a file that was deleted, replaced or cut short. */
  @Override
  public synchronized void checkInPlace(Connection connection) throws SQLException {
    try {
      long size = Files.size(file);
      if (!Objects.equals(identity, identity()) || (size < soundSize && !isSound(connection))) {
        throw new SQLException(file + " was replaced or cut short while in use");
      }
      soundSize = size;
    } catch (IOException e) {
      throw new SQLException(e.toString(), e);
    }
  }

  /** A file also shrinks when its operator vacuums it. */
  private static boolean isSound(Connection connection) throws SQLException {
    Sql.execute(connection, "PRAGMA shrink_memory");
    return Sql.rows(connection, "PRAGMA quick_check(1)", row -> row.getString(1)).contains("ok");
  }

  /** The log holds old pages until it is emptied, which a long read such as an export prevents. */
  @Override
  public boolean purge(Connection connection) throws SQLException {
    SQLiteConnection sqlite = connection.unwrap(SQLiteConnection.class);
    int usual = sqlite.getBusyTimeout();
    sqlite.setBusyTimeout(PURGE_WAIT_MILLIS);
    try {
      return Sql.rows(connection, "PRAGMA wal_checkpoint(TRUNCATE)", row -> row.getInt(1))
          .contains(0);
    } finally {
      sqlite.setBusyTimeout(usual);
    }
  }

  @Override
  public long room() {
    File disk = folder().toFile();
    return disk.getUsableSpace() - Math.min(MAX_KEPT_FREE, disk.getTotalSpace() / 10);
  }

  private Path folder() {
    return file.resolveSibling("");
  }

  private @Nullable Object identity() throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  /** SQLite gives its other files the permissions of this one. */
  private void createPrivately() throws IOException {
    if (!Files.isDirectory(folder())) {
      Files.createDirectories(folder(), permitting("rwx------"));
    }
    try {
      Files.createFile(file, permitting("rw-------"));
    } catch (FileAlreadyExistsException expected) {
      // It is opened as it is.
    }
  }

  private static FileAttribute<?>[] permitting(String modes) {
    return POSIX
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(modes))
        }
        : new FileAttribute<?>[0];
  }

  /** Access for a group alone is somebody's choice, and stays. */
  private static void closeToOthers(Path path, String modes) {
    try {
      if (POSIX
          && Files.exists(path)
          && Files.getPosixFilePermissions(path).contains(OTHERS_READ)) {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(modes));
      }
    } catch (IOException notOurs) {
      LoggerFactory.getLogger(SqliteFile.class)
          .warn("Every user can read {}, and only its owner can change that.", path);
    }
  }

  /**
   * The driver unpacks its library and deletes it at exit, which a killed process never reaches.
   */
  private static synchronized void loadLibrary() throws IOException {
    if (libraryLoaded) {
      return;
    }
    String parent = System.getProperty(LIBRARY_FOLDER, System.getProperty("java.io.tmpdir"));
    Path folder = Files.createTempDirectory(Path.of(parent), "lifeboard-sqlite");
    System.setProperty(LIBRARY_FOLDER, folder.toString());
    try {
      libraryLoaded = SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new IOException(e);
    } finally {
      System.setProperty(LIBRARY_FOLDER, parent);
      FileUtils.deleteQuietly(folder.toFile());
    }
  }
}
