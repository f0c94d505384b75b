package dev.lifeboard.server.cli.census;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.search.ResultFormat;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.server.cli.files.InputFile;
import dev.lifeboard.server.cli.files.OutputFile;
import java.nio.charset.StandardCharsets;

/** Reads and writes a search's result as one line of JSON. */
public final class ResultFile {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private ResultFile() {}

  public static String json(SearchResult result) {
    return JSON.valueToTree(ResultFormat.write(result)).toString();
  }

  /** Reads a shard or a checkpoint, or refuses it by its name. */
  public static SearchResult read(String name) {
    try {
      return InputFile.read(name, ResultFile::parse);
    } catch (InputException refusal) {
      throw new InputException("search.inFile", name, refusal.problem());
    }
  }

  /** Replaces the file whole, so a run that is killed leaves the one before. */
  public static void write(String name, SearchResult result) {
    byte[] line = (json(result) + "\n").getBytes(StandardCharsets.UTF_8);
    OutputFile.write(name, line, /* mayReplace= */ true);
  }

  private static SearchResult parse(String text) {
    try {
      return ResultFormat.read(JSON.readValue(text, Object.class));
    } catch (JsonProcessingException notJson) {
      throw new InputException("search.notJson");
    }
  }
}
