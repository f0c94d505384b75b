package dev.lifeboard.engine.figure;

import org.jspecify.annotations.Nullable;

/** The kinds of picture, each with the sizes in pixels that suit it. */
public enum FigureFormat {
  PNG("png", 1600, 32, 4096, 8192),
  SVG("svg", 1600, 32, 4096, 8192),
  GIF("gif", 800, 32, 1024, 2048),
  VIDEO("video", 1280, 160, 1920, 2048);

  private final String id;

  /** Where no size is chosen: the longest side that is aimed at, and the largest cell. */
  final int usualSide;

  final int largestCell;

  /** Where no size is chosen: the longest side up to which every cell gets a pixel. */
  final int exactSide;

  /** The longest side that can be chosen. */
  public final int largestSide;

  FigureFormat(String id, int usualSide, int largestCell, int exactSide, int largestSide) {
    this.id = id;
    this.usualSide = usualSide;
    this.largestCell = largestCell;
    this.exactSide = exactSide;
    this.largestSide = largestSide;
  }

  public static @Nullable FigureFormat withId(String id) {
    for (FigureFormat format : values()) {
      if (format.id.equals(id)) {
        return format;
      }
    }
    return null;
  }

  public String id() {
    return id;
  }

  public boolean isFilm() {
    return this == GIF || this == VIDEO;
  }
}
