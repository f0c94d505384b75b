package dev.lifeboard.server.web.site;

import dev.lifeboard.engine.mode.Mode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A release as the files of a site that has no server, for any host and any folder there. */
public final class StaticSite {
  private StaticSite() {}

  /**
   * Each file's content by its path. The pages come last, so that a site which is being written
   * over never names a file that is not there yet.
   */
  public static Map<String, byte[]> filesOf(Release release) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    release.assets().forEach((path, asset) -> files.put(release.folder() + path, asset.plain()));
    for (String name : Release.ELEMENT_FILES) {
      release.asset(name).ifPresent(asset -> files.put(name, asset.plain()));
    }
    List<String> addresses = new ArrayList<>(List.of(Mode.LIFE.path()));
    for (Mode mode : Mode.values()) {
      String name = mode == Mode.LIFE ? "index.html" : mode.path() + ".html";
      addresses.add(name);
      Page page = release.app(mode).withRoot("./").withData("static", "true");
      files.put(name, page.html().getBytes(StandardCharsets.UTF_8));
    }
    files.put(Release.SERVICE_WORKER, release.serviceWorkerFor(addresses).plain());
    return files;
  }
}
