package dev.lifeboard.engine.format;

import dev.lifeboard.engine.text.Ascii;
import java.util.List;

/**
 * What a file's name says about its content.
 *
 * @param ending in small letters and with no dot; empty if there is none
 */
public record FileName(String stem, String ending) {
  private static final List<String> PATTERNS =
      List.of("rle", "mc", "cells", "lif", "life", "mcl", "npy");
  private static final List<String> PLAIN = List.of("", "csv", "tsv", "pbm", "l");
  private static final List<String> NOTES = List.of("readme", "license", "licence", "mimetype");

  /** Passes over folders, and the endings that gzip and text editors add to a whole name. */
  public static FileName of(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    for (String added : List.of(".gz", ".txt")) {
      if (Ascii.lowerCase(name).endsWith(added)) {
        name = name.substring(0, name.length() - added.length());
      }
    }
    int dot = name.lastIndexOf('.');
    return dot < 0
        ? new FileName(name, "")
        : new FileName(name.substring(0, dot), Ascii.lowerCase(name.substring(dot + 1)));
  }

  public boolean isRule() {
    return isShown() && ending.equals("rule");
  }

  public boolean isPattern() {
    return isShown() && PATTERNS.contains(ending);
  }

  /** Whether it is plain text that could hold a pattern or a rule. */
  boolean mayBeEither() {
    return isShown() && PLAIN.contains(ending) && !NOTES.contains(Ascii.lowerCase(stem));
  }

  /** Not a folder, nor hidden like the "._" twin that macOS gives each file in a zip. */
  private boolean isShown() {
    return !stem.isEmpty() && !stem.startsWith(".");
  }
}
