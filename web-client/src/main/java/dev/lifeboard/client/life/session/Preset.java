package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Topology;
import org.jspecify.annotations.Nullable;

/** The five Life patterns that are one press away. Each knows which fields would spoil it. */
public enum Preset {
  GLIDER("glider", ".O./..O/OOO"),
  R_PENTOMINO("rPentomino", ".OO/OO./.O."),
  GOSPER_GUN(
      "gosperGun",
      "........................O/......................O.O/"
          + "............OO......OO............OO/...........O...O....OO............OO/"
          + "OO........O.....O...OO/OO........O...O.OO....O.O/..........O.....O.......O/"
          + "...........O...O/............OO"),
  BLINKER("blinker", ".../OOO/..."),
  BLOCK("block", "OO/OO");

  /** The R-pentomino's gliders are within this square when the rest of it settles. */
  private static final int R_PENTOMINO_ROOM = 540;

  /** The small patterns have two clear cells between themselves and their own far side. */
  private static final int SMALL_ROOM = 6;

  private static final Size ROOMY = new Size(40, 30);

  private final String key;
  private final String picture;

  Preset(String key, String picture) {
    this.key = key;
    this.picture = picture;
  }

  public String key() {
    return key;
  }

  /** Rows separated by "/", where "O" is a live cell. */
  public String picture() {
    return picture;
  }

  /** The cells, centred on the middle of any field. */
  Pattern cells() {
    PatternBuilder cells = new PatternBuilder();
    int width = 0;
    int x = 0;
    int y = 0;
    for (int at = 0; at < picture.length(); at++) {
      if (picture.charAt(at) == '/') {
        x = 0;
        y++;
      } else {
        cells.set(x, y, picture.charAt(at) == 'O' ? 1 : 0);
        width = Math.max(width, ++x);
      }
    }
    return cells.build().translated(-(width / 2), -((y + 1) / 2));
  }

  /** A field on which it behaves as described, or null if it does so on this one. */
  public @Nullable Topology betterField(Topology field) {
    if (!field.isFinite()) {
      return null;
    }
    int side = Math.min(field.width(), field.height());
    if (this == GOSPER_GUN || (this == R_PENTOMINO && side < R_PENTOMINO_ROOM)) {
      return Topology.INFINITE;
    }
    if (side < SMALL_ROOM) {
      return Topology.torus(ROOMY.width(), ROOMY.height());
    }
    boolean crashes = this == GLIDER && field.kind() == Topology.Kind.WALL;
    return crashes ? Topology.torus(field.width(), field.height()) : null;
  }
}
