package dev.lifeboard.server.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.mode.Mode;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Puts a release's pages together from static/pages. All that run a script share frame.html, and
 * the other files are the lines that go into its head.
 */
public final class Pages {
  static final String FOLDER = "pages/";

  private final Map<Mode, Page> apps = new EnumMap<>(Mode.class);
  private final Map<Mode, Page> players = new EnumMap<>(Mode.class);
  private final Page problem;

  /** The pages refer to each of the {@code assets} where it lies, in {@code folder}. */
  Pages(Map<String, byte[]> files, String folder, Set<String> assets) {
    for (Mode mode : Mode.values()) {
      String app = framed(files, text(files, "app") + text(files, mode.kind()), mode.kind());
      String player = framed(files, text(files, "player"), mode.kind() + "-playable");
      apps.put(mode, Page.of(app, folder, assets));
      players.put(mode, Page.of(player, folder, assets));
    }
    problem = Page.of(text(files, "problem"), folder, assets);
  }

  public Page app(Mode mode) {
    return Objects.requireNonNull(apps.get(mode));
  }

  /** The small player for other sites. */
  public Page player(Mode mode) {
    return Objects.requireNonNull(players.get(mode));
  }

  /** Its slots are yet to be {@linkplain Page#filled filled}. */
  public Page problem() {
    return problem;
  }

  private static String framed(Map<String, byte[]> files, String parts, String script) {
    return text(files, "frame")
        .replace("<!--parts-->", parts.strip())
        .replace("{{script}}", script);
  }

  private static String text(Map<String, byte[]> files, String name) {
    String path = FOLDER + name + ".html";
    return new String(Objects.requireNonNull(files.get(path), "No static/" + path), UTF_8);
  }
}
