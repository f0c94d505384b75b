package dev.lifeboard.server.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.text.PackedFiles;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;

/**
 * The pages and files that belong together. They lie in one folder named after a hash of them all,
 * so a browser may keep them for ever and can never mix those of two releases.
 */
public final class Release {
  /** It lies at the root, outside the folder, since a worker controls only what is below it. */
  public static final String SERVICE_WORKER = "service-worker.js";

  /** The element's script. Like its second file, it is at the root too, where it is always new. */
  public static final String ELEMENT = "lifeboard.js";

  static final String ELEMENT_REST = "lifeboard-rest.js";

  /** What other sites fetch from the root. */
  public static final List<String> ELEMENT_FILES = List.of(ELEMENT, ELEMENT_REST, "lifeboard.d.ts");

  private static final String PAGE = ".html";
  private static final String BROTLI = ".br";

  private final String hash;
  private final String workerScript;
  private final Asset serviceWorker;
  private final SortedMap<String, Asset> assets = new TreeMap<>();
  private final Map<String, Page> pages = new HashMap<>();

  /** {@code files} holds each file's content by its path. */
  public Release(SortedMap<String, byte[]> files) {
    hash = hashOf(files);
    files.forEach(
        (path, content) -> {
          if (!path.endsWith(PAGE) && !path.endsWith(BROTLI) && !path.equals(SERVICE_WORKER)) {
            assets.put(path, new Asset(path, content, files.get(path + BROTLI)));
          }
        });
    files.forEach(
        (path, content) -> {
          if (path.endsWith(PAGE)) {
            pages.put(path, Page.of(new String(content, UTF_8), folder(), assets.keySet()));
          }
        });
    workerScript = new String(Objects.requireNonNull(files.get(SERVICE_WORKER)), UTF_8);
    serviceWorker = serviceWorkerFor(Arrays.stream(Mode.values()).map(Mode::path).toList());
  }

  /** The files in the jar, as browsers get them. */
  public static SortedMap<String, byte[]> packedFiles() {
    return Bundler.bundle(PackedFiles.under("static"));
  }

  public String hash() {
    return hash;
  }

  /** Where the assets lie, from the app's root; it ends in a slash. */
  public String folder() {
    return "assets/" + hash + "/";
  }

  public Asset serviceWorker() {
    return serviceWorker;
  }

  Map<String, Asset> assets() {
    return assets;
  }

  public Optional<Asset> asset(String path) {
    return Optional.ofNullable(assets.get(path));
  }

  public Page app(Mode mode) {
    return page(mode.kind());
  }

  /** What other sites put in a frame. Life's has slots, for the board's id and a language. */
  public Page player(Mode mode) {
    return page(mode == Mode.LIFE ? "embed" : Bundler.playerOf(mode));
  }

  /** Its slots are yet to be {@linkplain Page#filled filled}. */
  public Page problemPage() {
    return page("problem");
  }

  private Page page(String name) {
    return Objects.requireNonNull(pages.get(name + PAGE));
  }

  /**
   * The service worker that keeps the files and these pages. Their order is fixed, or every restart
   * would look like a release.
   */
  Asset serviceWorkerFor(List<String> addresses) {
    ObjectNode release = JsonNodeFactory.instance.objectNode().put("folder", folder());
    assets.keySet().forEach(release.putArray("files")::add);
    addresses.forEach(release.putArray("pages")::add);
    String script = "const release = " + release + ";\n" + workerScript;
    return new Asset(SERVICE_WORKER, script.getBytes(UTF_8));
  }

  private static String hashOf(SortedMap<String, byte[]> files) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    files.forEach(
        (path, content) -> {
          all.writeBytes((path + ":" + content.length + ":").getBytes(UTF_8));
          all.writeBytes(content);
        });
    return UUID.nameUUIDFromBytes(all.toByteArray()).toString().replace("-", "").substring(0, 12);
  }
}
