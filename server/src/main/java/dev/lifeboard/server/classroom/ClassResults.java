package dev.lifeboard.server.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.lifeboard.engine.text.Csv;
import dev.lifeboard.server.store.ClassDocuments;
import dev.lifeboard.server.store.ClassDocuments.Label;
import dev.lifeboard.server.store.ClassScreens;
import dev.lifeboard.server.store.StoredClass;
import dev.lifeboard.server.store.StoredClass.Pupil;
import dev.lifeboard.server.text.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes all of a class's work as a zip file: the boards, the armies, and a CSV with a row for each
 * board, or for each pupil who has handed in none. It holds one document at a time.
 */
public final class ClassResults {
  /** The fields of a pupil's progress, of their work, and of their line in the tournament. */
  private static final List<String> PROGRESS =
      List.of("lesson", "done", "steps", "attempts", "score");

  private static final List<String> WORK = List.of("rule", "generation", "population");
  private static final List<String> TABLE = List.of("rank", "points", "won", "drawn", "lost");
  private static final int LONGEST_TEXT = 200;

  private final StoredClass state;
  private final ClassDocuments documents;
  private final ZipOutputStream zip;
  private final Map<Long, String> screens = new HashMap<>();
  private final JsonNode table;

  /** It starts with the mark by which a spreadsheet knows UTF-8. */
  private final StringBuilder csv = new StringBuilder("\uFEFF");

  public ClassResults(
      StoredClass state, ClassDocuments documents, ClassScreens walls, OutputStream out) {
    this.state = state;
    this.documents = documents;
    zip = new ZipOutputStream(out);
    walls.since(state.code(), 0).forEach(screen -> screens.put(screen.pupil(), screen.json()));
    table = read(StoredClass.TEACHER, "tournament").path("table");
  }

  public void write(Messages messages) throws IOException {
    List<String> columns = new ArrayList<>(List.of("nickname", "file", "time"));
    List.of(PROGRESS, WORK, TABLE).forEach(columns::addAll);
    csv.append(
        Csv.row(columns.stream().map(name -> messages.format("class.column." + name)).toArray()));
    List<Label> labels = documents.labels(state.code());
    int place = 0;
    for (Pupil pupil : state.pupils()) {
      // Numbered, since two nicknames may have the same letters, or none.
      String name = "%02d-%s".formatted(++place, pupil.nickname());
      name = name.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-").replaceFirst("-$", "");
      addWork(pupil, name, labels.stream().filter(each -> each.isWorkOf(pupil.id())).toList());
      if (pupil.documents().containsKey("army")) {
        add("armies/" + name + ".txt", read(pupil.id(), "army").path("pattern").asText());
      }
    }
    add("results.csv", csv.toString());
    zip.finish();
  }

  private void addWork(Pupil pupil, String name, List<Label> labels) throws IOException {
    if (labels.isEmpty()) {
      addRow(
          pupil,
          "",
          "",
          ClassJson.stored(screens.getOrDefault(pupil.id(), "{}")).retain("progress"));
    }
    int count = 0;
    for (Label label : labels) {
      JsonNode work = read(pupil.id(), label.name());
      String pattern = work.at("/board/pattern").asText();
      String file =
          "boards/" + name + "-" + ++count + (pattern.startsWith("[M2]") ? ".mc" : ".rle");
      add(file, pattern);
      addRow(pupil, file, Instant.ofEpochSecond(label.created()), work);
    }
  }

  private void addRow(Pupil pupil, String file, Object time, JsonNode work) {
    JsonNode standing = MissingNode.getInstance();
    for (JsonNode line : table) {
      standing = line.path("pupil").asLong() == pupil.id() ? line : standing;
    }
    List<Object> cells = new ArrayList<>();
    Collections.addAll(cells, pupil.nickname(), file, time);
    addCells(cells, work.path("progress"), PROGRESS);
    addCells(cells, work, WORK);
    addCells(cells, standing, TABLE);
    csv.append(Csv.row(cells.toArray()));
  }

  /** Whatever a page sent that is not a whole number is text, and so is never run as a formula. */
  private static void addCells(List<Object> cells, JsonNode from, List<String> fields) {
    for (String field : fields) {
      JsonNode value = from.path(field);
      String text = value.asText("");
      cells.add(
          value.isIntegralNumber()
              ? value.bigIntegerValue()
              : text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
    }
  }

  private JsonNode read(long owner, String name) {
    return ClassJson.stored(
        documents.read(state.code(), owner, name).map(ClassDocuments.Text::json).orElse("{}"));
  }

  private void add(String file, String text) throws IOException {
    zip.putNextEntry(new ZipEntry(file));
    zip.write(text.getBytes(UTF_8));
  }
}
