package dev.lifeboard.server.text;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash that names boards, hides secrets and makes Catagolue's soups. */
public final class Sha256 {
  private Sha256() {}

  public static byte[] of(byte[] content) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(content);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }
}
