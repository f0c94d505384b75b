package dev.lifeboard.client.build.wasm;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists the classes of one of the project's modules. */
public final class CompiledClasses {
  private CompiledClasses() {}

  /** All that are in the same folder or jar as this one, in the order of their names. */
  public static List<Class<?>> beside(Class<?> member) {
    try {
      Path place = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(place)) {
        return under(place, member.getClassLoader());
      }
      try (FileSystem jar = FileSystems.newFileSystem(place)) {
        return under(jar.getPath("/"), member.getClassLoader());
      }
    } catch (IOException | URISyntaxException | ClassNotFoundException e) {
      throw new IllegalStateException("Could not list the classes beside " + member, e);
    }
  }

  private static List<Class<?>> under(Path root, ClassLoader loader)
      throws IOException, ClassNotFoundException {
    List<Class<?>> found = new ArrayList<>();
    try (Stream<Path> tree = Files.walk(root)) {
      for (Path file : tree.filter(path -> path.toString().endsWith(".class")).sorted().toList()) {
        String name =
            root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), ".");
        found.add(Class.forName(name.replaceFirst("\\.class$", ""), false, loader));
      }
    }
    return found;
  }
}
