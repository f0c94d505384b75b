package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.store.StoredBoard.Outcome;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Copies every board to a text file and back, with its id, its claims and any takedown. The file is
 * JSON Lines: a head with its version, a line for each board, and a count at the end that shows it
 * to be whole. Version 1 had no claims.
 */
public final class Archive {
  private static final String MARK = "lifeboard-boards";
  private static final int FORMAT = 2;

  /** An import commits this often, so that a server on the same SQLite file gets its turns. */
  private static final int BATCH_CHARACTERS = 1 << 20;

  private static final int MAX_FAULTS_NAMED = 20;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Database database;

  /**
   * What an import did.
   *
   * @param added the boards and removals that were news to the database
   * @param faults the first lines that were left out, and whether the file is cut off
   */
  public record Imported(long boards, long added, long mended, List<Message> faults) {}

  private record Checked(ArchiveLine line, @Nullable BoardDocument document) {}

  public Archive(Database database) {
    this.database = database;
  }

  /** Writes the boards as they were at one moment, and gives their number. */
  public long export(Writer out) {
    write(out, JSON.createObjectNode().put("archive", MARK).put("format", FORMAT));
    long boards = database.scan(connection -> writeBoards(connection, out));
    write(out, JSON.createObjectNode().put("boards", boards));
    return boards;
  }

  /**
   * Counts the boards of a backup that an export from this database would not hold.
   *
   * @throws InputException if the text is not a backup that this program can read
   */
  public long countMissing(BufferedReader in) throws IOException {
    checkHead(in.readLine());
    long missing = 0;
    for (String text = in.readLine(); text != null; text = in.readLine()) {
      Optional<ArchiveLine> line = ArchiveLine.from(parse(text));
      if (line.isPresent() && !database.scan(connection -> holds(connection, line.get()))) {
        missing++;
      }
    }
    return missing;
  }

  /**
   * Adds every sound line of a backup. Only a damaged board is overwritten, so it is safe to
   * repeat.
   *
   * @throws InputException if the text is not a backup that this program can read
   */
  public Imported restore(BufferedReader in) throws IOException {
    checkHead(in.readLine());
    Map<Outcome, Long> outcomes = new EnumMap<>(Outcome.class);
    List<Message> faults = new ArrayList<>();
    List<Checked> batch = new ArrayList<>();
    long boards = 0;
    long stated = -1;
    int characters = 0;
    int number = 2;
    for (String text = in.readLine(); text != null; text = in.readLine(), number++) {
      JsonNode line = parse(text);
      if (line.has("boards") && stated < 0) {
        stated = line.get("boards").asLong();
      } else if (!text.isBlank()) {
        boards++;
        characters += text.length();
        try {
          batch.add(checked(line, number));
        } catch (InputException fault) {
          if (faults.size() < MAX_FAULTS_NAMED) {
            faults.add(fault.problem());
          }
        }
      }
      if (characters > BATCH_CHARACTERS) {
        commit(batch, outcomes);
        characters = 0;
      }
    }
    commit(batch, outcomes);
    if (stated != boards) {
      faults.add(Message.of("archive.incomplete"));
    }
    return new Imported(
        outcomes.values().stream().mapToLong(count -> count).sum(),
        outcomes.getOrDefault(Outcome.ADDED, 0L) + outcomes.getOrDefault(Outcome.REMOVED, 0L),
        outcomes.getOrDefault(Outcome.MENDED, 0L),
        faults);
  }

  /** One statement, so that boards and claims are of one moment. A board's rows come together. */
  private long writeBoards(Connection connection, Writer out) throws SQLException {
    String sql =
        database.hasClaims()
            ? "SELECT id, created, document, digest, untitled, changes"
                + " FROM boards LEFT JOIN claims ON board = id ORDER BY id"
            : "SELECT id, created, document, NULL FROM boards";
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      statement.setFetchSize(16);
      ResultSet row = statement.executeQuery();
      long count = 0;
      for (boolean more = row.next(); more; count++) {
        ArchiveLine line =
            new ArchiveLine(row.getString(1), row.getLong(2), row.getString(3), new ArrayList<>());
        for (; more && row.getString(1).equals(line.id()); more = row.next()) {
          if (row.getString(4) != null) {
            line.claims().add(new Claim(row.getString(4), row.getString(5), row.getInt(6)));
          }
        }
        write(out, line.json());
      }
      return count;
    }
  }

  /** A damaged copy does not count as holding a board. */
  private static boolean holds(Connection connection, ArchiveLine line) throws SQLException {
    return Sql.rows(
            connection,
            "SELECT document FROM boards WHERE id = ?",
            row ->
                row.getString(1) == null
                    || row.getString(1).equals(line.document())
                    || line.document() == null
                    || !line.isIntact(),
            line.id())
        .contains(true);
  }

  private static void checkHead(@Nullable String text) {
    JsonNode head = parse(text == null ? "" : text);
    if (!head.path("archive").asText().equals(MARK)) {
      throw new InputException("archive.notOurs");
    }
    if (head.path("format").asInt() > FORMAT) {
      throw new InputException("archive.newer", head.path("format").asInt(), FORMAT);
    }
  }

  /** A missing node if the text is not JSON. */
  private static JsonNode parse(String text) {
    try {
      return JSON.readTree(text);
    } catch (IOException e) {
      return JSON.missingNode();
    }
  }

  private static Checked checked(JsonNode json, int number) {
    ArchiveLine line =
        ArchiveLine.from(json).orElseThrow(() -> new InputException("archive.damaged", number));
    if (!line.isIntact()) {
      throw new InputException("archive.altered", number, line.id());
    }
    try {
      String text = line.document();
      return new Checked(line, text == null ? null : BoardDocument.parse(text.getBytes(UTF_8)));
    } catch (InputException e) {
      throw new InputException("archive.atLine", number, e.problem());
    }
  }

  private void commit(List<Checked> batch, Map<Outcome, Long> outcomes) {
    database.writeAtLength(
        connection -> {
          for (Checked board : batch) {
            ArchiveLine line = board.line();
            StoredBoard row = new StoredBoard(database, connection, line.id());
            outcomes.merge(
                row.merge(line.created(), board.document(), line.claims()), 1L, Long::sum);
          }
          return true;
        });
    batch.clear();
  }

  private static void write(Writer out, ObjectNode line) {
    try {
      out.write(line + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
