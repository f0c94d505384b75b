package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.cli.files.OutputFile;
import dev.lifeboard.server.web.site.Release;
import dev.lifeboard.server.web.site.StaticSite;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes the whole app into a folder, as static files. */
@Command(
    name = "site",
    description = "Write the app and lifeboard.js as files for any static host, under any path.")
final class SiteCommand implements Runnable {
  @Spec private CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "DIR",
      description = "A new or empty folder, or one that this command wrote earlier.")
  private String folder = "";

  @Option(names = "--force", description = "Replace files of the same names in any other folder.")
  private boolean force;

  @Override
  public void run() {
    Map<String, byte[]> files = StaticSite.filesOf(new Release(Release.packedFiles()));
    if (folder.isEmpty() || OutputFile.exists(folder)) {
      throw new InputException("site.notFolder", folder);
    }
    for (String path : files.keySet()) {
      if (!force && OutputFile.exists(nameOf(path)) && !isOurs(path)) {
        throw new InputException("file.exists", nameOf(path));
      }
    }
    files.forEach(
        (path, content) -> {
          OutputFile.makeFolders(nameOf(path));
          OutputFile.writeResult(nameOf(path), content, /* mayReplace= */ true);
        });
    spec.commandLine()
        .getErr()
        .println(Main.messages().format("site.written", files.size(), folder));
  }

  private String nameOf(String path) {
    return new File(folder, path).getPath();
  }

  /** Pages and a service worker have names that other sites use too, and ours say what they are. */
  private boolean isOurs(String path) {
    if (!path.endsWith(".html") && !path.equals(Release.SERVICE_WORKER)) {
      return true;
    }
    try {
      String text = Files.readString(Path.of(nameOf(path)), StandardCharsets.ISO_8859_1);
      return text.contains("data-static=\"true\" data-assets=")
          || text.startsWith("const release = {\"folder\"");
    } catch (IOException e) {
      return false;
    }
  }
}
