package dev.lifeboard.server.board;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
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
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(content);
      return HexFormat.of().formatHex(hash, 0, BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }

  public static boolean isWellFormed(String id) {
    return FORM.matcher(id).matches();
  }
}
