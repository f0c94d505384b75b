package dev.lifeboard.server.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.text.Messages;
import dev.lifeboard.server.text.PackedFiles;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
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

  private final String hash;
  private final Asset serviceWorker;
  private final SortedMap<String, Asset> assets = new TreeMap<>();
  private final Pages pages;

  /** {@code files} holds each file's content by its path. */
  public Release(SortedMap<String, byte[]> files) {
    hash = hashOf(files);
    files.forEach(
        (path, content) -> {
          if (!path.startsWith(Pages.FOLDER) && !path.equals(SERVICE_WORKER)) {
            assets.put(path, new Asset(path, content));
          }
        });
    pages = new Pages(files, folder(), assets.keySet());
    String script = new String(Objects.requireNonNull(files.get(SERVICE_WORKER)), UTF_8);
    serviceWorker = new Asset(SERVICE_WORKER, (inventory() + script).getBytes(UTF_8));
  }

  /** The files in the jar, with each folder of messages merged into one file for each language. */
  public static SortedMap<String, byte[]> packedFiles() {
    SortedMap<String, byte[]> files = new TreeMap<>();
    Map<String, ObjectNode> merged = new HashMap<>();
    PackedFiles.under("static")
        .forEach(
            (path, content) -> {
              if (path.startsWith("messages/")) {
                String withoutArea = path.replaceFirst("/[\\w-]+\\.(?=\\w+\\.json$)", "/");
                ObjectNode all =
                    merged.computeIfAbsent(
                        withoutArea, first -> JsonNodeFactory.instance.objectNode());
                Messages.templatesIn(content).forEach(all::put);
              } else {
                files.put(path, content);
              }
            });
    merged.forEach((path, json) -> files.put(path, json.toString().getBytes(UTF_8)));
    return files;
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

  public Optional<Asset> asset(String path) {
    return Optional.ofNullable(assets.get(path));
  }

  public Pages pages() {
    return pages;
  }

  /** Tells the service worker what to keep. Sorted, or every restart would look like a release. */
  private String inventory() {
    ObjectNode release = JsonNodeFactory.instance.objectNode().put("folder", folder());
    assets.keySet().forEach(release.putArray("files")::add);
    Arrays.stream(Mode.values()).map(Mode::path).forEach(release.putArray("pages")::add);
    return "const release = " + release + ";\n";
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
