package dev.lifeboard.client.files;

import dev.lifeboard.engine.format.OpenedFiles;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.split.SplitPoint;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Lists the members of a zip, within the limits on their number and size, and unpacks them. TeaVM's
 * library meets some faults, and Zip64, with unchecked exceptions.
 */
final class Unzipper {
  private static final String PART = "zip";

  private Unzipper() {}

  @SplitPoint(PART)
  static List<Member> membersOf(byte[] bytes) {
    List<Member> members = new ArrayList<>();
    double size = 0;
    // Only ZipFile reads a zip's directory, and it needs one of TeaVM's files, which are in memory.
    File file = new File("/opened.zip");
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(bytes);
      out.flush();
      ZipFile zip = new ZipFile(file);
      for (ZipEntry entry : Collections.list(zip.entries())) {
        members.add(new Member(entry.getName(), () -> unpack(zip, entry)));
        size += entry.getSize();
      }
    } catch (IOException | RuntimeException damaged) {
      throw new InputException("format.zip");
    } finally {
      file.delete();
    }
    OpenedFiles.requireWithinLimits(members.size(), size);
    return members;
  }

  @SplitPoint(PART)
  static Blob unpack(ZipFile zip, ZipEntry entry) {
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = in.readNBytes((int) entry.getSize());
      CRC32 checksum = new CRC32();
      checksum.update(bytes);
      if (checksum.getValue() != entry.getCrc()) {
        throw new IOException();
      }
      return new Blob(JSArray.of(Int8Array.fromJavaArray(bytes)));
    } catch (IOException | RuntimeException damaged) {
      throw new InputException("format.zip");
    }
  }
}
