package dev.lifeboard.server.classroom;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.store.StoredClass;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Decides who may join a class, and under which nickname. */
public final class Admission {
  public static final int MAX_PUPILS = 100;
  private static final int LONGEST_NICKNAME = 24;

  /** What shows as nothing, or turns text round. The joiner stays, since emoji need it. */
  private static final Pattern UNSEEN =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\u115F\\u1160\\u2800\\u3164\\uFFA0&&[^\\u200D]]");

  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern SEEN = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}\\p{Cn}]");

  private Admission() {}

  /**
   * The nickname as one printable line.
   *
   * @throws InputException if it is blank or too long
   */
  public static String nickname(String typed) {
    String seen = UNSEEN.matcher(SPACES.matcher(typed).replaceAll(" ")).replaceAll("");
    String nickname =
        Normalizer.normalize(SPACES.matcher(seen).replaceAll(" ").strip(), Normalizer.Form.NFC);
    if (!SEEN.matcher(nickname).find() || nickname.codePoints().count() > LONGEST_NICKNAME) {
      throw new InputException("class.badNickname", LONGEST_NICKNAME);
    }
    return nickname;
  }

  /**
   * Refuses a newcomer if the class is locked or full, or someone has a nickname that reads alike.
   *
   * @throws InputException saying which
   */
  public static void check(StoredClass joined, String nickname) {
    if (joined.controls().locked()) {
      throw new InputException("class.locked");
    }
    if (joined.pupils().size() >= MAX_PUPILS) {
      throw new InputException("class.full", MAX_PUPILS);
    }
    String wanted = folded(nickname);
    if (joined.pupils().stream().anyMatch(pupil -> folded(pupil.nickname()).equals(wanted))) {
      throw new InputException("class.nicknameTaken");
    }
  }

  private static String folded(String nickname) {
    return Normalizer.normalize(nickname, Normalizer.Form.NFKC)
        .replaceAll("\\u200D|\\uFE0F", "")
        .toLowerCase(Locale.ROOT);
  }
}
