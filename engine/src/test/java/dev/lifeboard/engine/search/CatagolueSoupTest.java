package dev.lifeboard.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatagolueSoupTest {
  private static final String SEED = "k_pzG6NuYMwAv54020";

  private static Pattern cells(String seed, Symmetry symmetry) throws NoSuchAlgorithmException {
    byte[] hash =
        MessageDigest.getInstance("SHA-256").digest(seed.getBytes(StandardCharsets.UTF_8));
    return new CatagolueSoup(seed, symmetry, "").file(hash, LifeRule.LIFE).board().cells();
  }

  private static CatagolueSoup parse(String text) {
    return CatagolueSoup.parse(text, Symmetry.D8_4, "B36/S23");
  }

  /**
   * C1 is the soup that Golly's collection gives with its address, in
   * moving-crystallographic-defects.rle. The others follow the layouts in apgsearch's source.
   */
  @ParameterizedTest
  @CsvSource({
    "C1, 134, 588728",
    "C2_1, 267, 725994",
    "C2_2, 268, 553372",
    "C2_4, 268, 129648",
    "C4_1, 517, 844719",
    "C4_4, 536, 660535",
    "D2_+1, 258, 920013",
    "D2_+2, 268, 793544",
    "D2_x, 133, 755313",
    "D4_+1, 499, 572365",
    "D4_+2, 516, 169804",
    "D4_+4, 536, 260915",
    "D4_x1, 517, 356059",
    "D4_x4, 536, 169752",
    "D8_1, 493, 30377",
    "D8_4, 532, 976789",
  })
  void theCellsAreCatagolues(String symmetry, int population, int checksum)
      throws NoSuchAlgorithmException {
    Pattern soup = cells(SEED, Symmetry.named(symmetry));
    int sum = 0;
    for (int at = 0; at < 32 * 32; at++) {
      sum = (31 * sum + soup.stateAt(at % 32 - 16, at / 32 - 16)) % 1_000_003;
    }
    assertThat(soup.population()).isEqualTo(population);
    assertThat(sum).isEqualTo(checksum);
  }

  @Test
  void seedsThatStartWithLHaveTheOtherParityOfC22() throws NoSuchAlgorithmException {
    Box square = Box.of(-16, 1, 16, 15);
    assertThat(cells("l_1", Symmetry.C2_2).cropped(square))
        .isEqualTo(cells("l_1", Symmetry.C1).cropped(square));
    assertThat(cells("k_1", Symmetry.C2_2).cropped(square))
        .isNotEqualTo(cells("k_1", Symmetry.C1).cropped(square));
  }

  @Test
  void anAddressGivesItsOwnSymmetryAndRule() {
    assertThat(parse(" k_a1 ")).isEqualTo(new CatagolueSoup("k_a1", Symmetry.D8_4, "B36/S23"));
    assertThat(parse("https://catagolue.hatsya.com/hashsoup/D2_%2B1/k_a1/b38s23/?x=1/2"))
        .isEqualTo(new CatagolueSoup("k_a1", Symmetry.D2_PLUS_1, "b38s23"));
    assertThat(parse("catagolue.appspot.com/hashsoup/H4_+2/n_%"))
        .isEqualTo(new CatagolueSoup("n_%", Symmetry.D4_PLUS_2, "B3/S23"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "/hashsoup/",
        "/hashsoup/C1",
        "/object/xs4_33/b3s23",
        "/hashsoup/8x32/k_1/b3s23"
      })
  void anythingElseIsRefused(String text) {
    assertThatThrownBy(() -> parse(text)).isInstanceOf(InputException.class);
  }
}
