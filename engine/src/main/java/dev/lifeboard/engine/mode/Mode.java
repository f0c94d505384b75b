package dev.lifeboard.engine.mode;

/**
 * The modes, in the header's order. This is the only list of them: a mode's page, scripts, messages
 * and stored boards are all found by its {@link #kind}.
 */
public enum Mode {
  LIFE("life"),
  BATTLE("battle"),
  MATCH3("match3");

  private final String kind;

  Mode(String kind) {
    this.kind = kind;
  }

  /** The name under which its boards are saved and shared. It is stored, so it never changes. */
  public String kind() {
    return kind;
  }

  /** Where its page is, relative to the app's root. */
  public String path() {
    return this == LIFE ? "./" : kind;
  }
}
