package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.FileName;
import dev.lifeboard.server.cli.files.InputFile;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's name with parts to fill in, such as {name}, or {gen:4} for at least four digits. */
record OutputName(String template) {
  static final String NAME = "name";
  static final String GENERATION = "gen";
  static final String SEED = "seed";

  private static final Pattern PART = Pattern.compile("\\{(\\p{Alpha}+)(?::(\\d{1,2}))?}");

  /** What {name} stands for: an input's name without its folder and its ending. */
  static String stemOf(String input) {
    return input.equals(InputFile.STANDARD) ? "stdin" : FileName.of(input).stem();
  }

  List<String> parts() {
    return PART.matcher(template).results().map(part -> part.group(1)).toList();
  }

  String filled(Map<String, ?> values) {
    return PART.matcher(template)
        .replaceAll(
            part -> {
              String value = String.valueOf(values.get(part.group(1)));
              int width = part.group(2) == null ? 0 : Integer.parseInt(part.group(2));
              int zeros = value.startsWith("-") ? 0 : Math.max(0, width - value.length());
              return Matcher.quoteReplacement("0".repeat(zeros) + value);
            });
  }
}
