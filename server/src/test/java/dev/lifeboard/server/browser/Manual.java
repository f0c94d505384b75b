package dev.lifeboard.server.browser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Takes the HTML examples from the manual, so that tests run them as printed. */
final class Manual {
  private Manual() {}

  /** Counting from 0, with this address in place of the usual server's. */
  static String example(String page, int number, String server) {
    try {
      return Pattern.compile("```html\n(.*?)```", Pattern.DOTALL)
          .matcher(Files.readString(Path.of("../docs", page)))
          .results()
          .toList()
          .get(number)
          .group(1)
          .replace("http://localhost:7070/", server);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
