package dev.lifeboard.server.cli.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lifeboard.engine.format.OpenedFiles;
import dev.lifeboard.engine.message.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Takes a pattern and its rules out of a zip. No member is ever written to the disk. */
final class ZipMembers {
  private ZipMembers() {}

  /** Reads the named zip, whose bytes are given as well since a pipe cannot be read again. */
  static OpenedFiles of(String name, byte[] bytes) throws IOException {
    if (!name.equals(InputFile.STANDARD) && Files.isRegularFile(Path.of(name))) {
      return of(Path.of(name));
    }
    Path copy = Files.createTempFile("lifeboard", ".zip");
    try {
      return of(Files.write(copy, bytes));
    } finally {
      Files.delete(copy);
    }
  }

  private static OpenedFiles of(Path path) throws IOException {
    // A name that is not marked as UTF-8 may be in any code page, and this one takes any byte.
    try (ZipFile zip = new ZipFile(path.toFile(), ISO_8859_1)) {
      OpenedFiles.requireWithinLimits(zip.size(), 0);
      List<? extends ZipEntry> members = zip.stream().toList();
      OpenedFiles.requireWithinLimits(0, members.stream().mapToDouble(ZipEntry::getSize).sum());
      OpenedFiles files =
          new OpenedFiles(members.stream().map(ZipEntry::getName).toList(), path.toString());
      for (int index : files.wanted()) {
        files.add(index, InputFile.textOf(bytes(zip, members.get(index))));
      }
      return files;
    } catch (ZipException | EOFException damaged) {
      throw new InputException("format.zip");
    }
  }

  /** Reads no more than the size that the member states, which was held to the limit. */
  private static byte[] bytes(ZipFile zip, ZipEntry member) throws IOException {
    try (InputStream in = zip.getInputStream(member)) {
      byte[] bytes = in.readNBytes((int) member.getSize());
      CRC32 checksum = new CRC32();
      checksum.update(bytes);
      if (checksum.getValue() != member.getCrc()) {
        throw new ZipException();
      }
      return bytes;
    }
  }
}
