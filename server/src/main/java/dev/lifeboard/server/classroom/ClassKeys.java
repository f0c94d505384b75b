package dev.lifeboard.server.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.text.Sha256;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes and reads the code that names a class, and the secrets that prove a place in it. */
public final class ClassKeys {
  /** No two look alike, and without vowels they spell no words. */
  private static final String ALPHABET = "23456789CDFHJKMNPRTVWXY";

  /** Letters that are not in the alphabet, and what someone who types each must have seen. */
  private static final String MISREAD = "ZSGBU";

  private static final String MEANT = "2568V";
  private static final int CODE_LENGTH = 6;
  private static final int SECRET_BYTES = 16;
  private static final Pattern SEPARATORS = Pattern.compile("[\\s-]");
  private static final SecureRandom RANDOM = new SecureRandom();

  private ClassKeys() {}

  public static String newCode() {
    StringBuilder code = new StringBuilder();
    RANDOM.ints(CODE_LENGTH, 0, ALPHABET.length()).forEach(at -> code.append(ALPHABET.charAt(at)));
    return code.toString();
  }

  /**
   * The code that was meant, whatever its case, spaces and hyphens.
   *
   * @throws InputException if no class could have it
   */
  public static String code(String typed) {
    String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
    String code = SEPARATORS.matcher(plain).replaceAll("");
    for (int at = 0; at < MISREAD.length(); at++) {
      code = code.replace(MISREAD.charAt(at), MEANT.charAt(at));
    }
    if (code.length() != CODE_LENGTH || code.chars().anyMatch(c -> ALPHABET.indexOf(c) < 0)) {
      throw new InputException("class.unknown");
    }
    return code;
  }

  public static String newSecret() {
    byte[] secret = new byte[SECRET_BYTES];
    RANDOM.nextBytes(secret);
    return HexFormat.of().formatHex(secret);
  }

  /** All that is stored of a secret. */
  public static String digest(String code, String secret) {
    return HexFormat.of().formatHex(Sha256.of((code + secret).getBytes(UTF_8)));
  }
}
