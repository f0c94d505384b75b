package dev.lifeboard.server.board;

import dev.lifeboard.server.text.Sha256;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Names a board after its content: the first 96 bits of a SHA-256, in hexadecimal. */
public final class BoardId {
  private static final int BYTES = 12;

  /** Wider than what is made today, so that ids may grow. */
  private static final Pattern FORM = Pattern.compile("[0-9A-Za-z_-]{16,64}");

  private BoardId() {}

  /** For a board's first save only: from then on its id is a stored fact. */
  public static String of(BoardDocument document) {
    return of(document.json());
  }

  public static String of(byte[] content) {
    return HexFormat.of().formatHex(Sha256.of(content), 0, BYTES);
  }

  public static boolean isWellFormed(String id) {
    return FORM.matcher(id).matches();
  }
}
