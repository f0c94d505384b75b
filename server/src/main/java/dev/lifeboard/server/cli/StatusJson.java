package dev.lifeboard.server.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.universe.Universe;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;

/** Writes the line of JSON that scripts get for a file: its status, or its error. */
final class StatusJson {
  private static final JsonFactory JSON = new JsonFactory();
  private static final Pattern UPPER_CONTROLS = Pattern.compile("[\\x7F-\\x9F]");

  private interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  private StatusJson() {}

  static String of(String file, Universe universe, List<Message> warnings) {
    return line(
        file,
        json -> {
          json.writeStringField(
              "rule", new RuleSpec(universe.rule(), universe.topology()).toString());
          json.writeNumberField("generation", universe.generation());
          json.writeNumberField("population", universe.population());
          Box box = universe.bounds();
          if (box == null) {
            json.writeNullField("bounds");
          } else {
            json.writeObjectFieldStart("bounds");
            json.writeNumberField("x", box.x());
            json.writeNumberField("y", box.y());
            json.writeNumberField("width", box.width());
            json.writeNumberField("height", box.height());
            json.writeEndObject();
          }
          if (universe.rule().states() > 2) {
            writeStates(json, universe.snapshot().cells().stateCounts());
          }
          json.writeArrayFieldStart("warnings");
          for (Message warning : warnings) {
            json.writeString(Main.messages().format(warning));
          }
          json.writeEndArray();
        });
  }

  private static void writeStates(JsonGenerator json, List<BigInteger> counts) throws IOException {
    json.writeObjectFieldStart("states");
    for (int state = 1; state < counts.size(); state++) {
      if (counts.get(state).signum() > 0) {
        json.writeNumberField(Integer.toString(state), counts.get(state));
      }
    }
    json.writeEndObject();
  }

  static String error(String file, Message problem) {
    return line(file, json -> json.writeStringField("error", Main.messages().format(problem)));
  }

  private static String line(String file, Fields fields) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(line)) {
      json.writeStartObject();
      json.writeStringField("file", file);
      fields.write(json);
      json.writeEndObject();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return printable(line.toString());
  }

  /** JSON allows the control codes above ASCII to stand unescaped, and terminals obey them. */
  static String printable(String json) {
    return UPPER_CONTROLS
        .matcher(json)
        .replaceAll(code -> "\\\\u%04x".formatted((int) code.group().charAt(0)));
  }
}
