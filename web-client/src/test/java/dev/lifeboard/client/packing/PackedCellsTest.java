package dev.lifeboard.client.packing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PackedCellsTest {
  private static Pattern unpacked(int[] words, Pattern like) {
    return PackedCells.unpack(words, like.frame().x(), like.frame().y());
  }

  @Test
  void givesBackTheSameCellsInAboutABitEach() {
    Pattern soup = Soup.of(512, 512, 1, 35);
    Pattern states = Soup.of(70, 33, 2, 20).inState(200).overlaid(Soup.of(40, 90, 3, 20));
    for (Pattern cells : List.of(Pattern.EMPTY, soup, states)) {
      assertThat(unpacked(PackedCells.pack(cells), cells)).isEqualTo(cells);
    }
    assertThat(32 * PackedCells.pack(soup).length).isLessThan(512 * 512 * 11 / 10);
  }

  @Test
  void stoppingAtEveryChanceChangesNoWord() {
    Pattern soup = Soup.of(2500, 2500, 1, 35);
    PackedCells packer = new PackedCells(soup);
    int[] words;
    int stops = 0;
    while ((words = packer.proceed(() -> true)) == null) {
      stops++;
    }
    assertThat(stops).isGreaterThan(2);
    assertThat(words).isEqualTo(PackedCells.pack(soup));
  }

  @Test
  void neverExpandsASharedTree() {
    Node node = Soup.of(32, 32, 1, 50).root();
    for (int level = 0; level < 60; level++) {
      node = Node.branch(node, node, node, node);
    }
    Pattern vast = Pattern.of(node, BigInteger.ZERO, BigInteger.ZERO);
    assertThat(PackedCells.pack(vast)).hasSize(33 + 60 * 5);
    assertThat(unpacked(PackedCells.pack(vast), vast).population()).isEqualTo(vast.population());
  }

  @Test
  void damageGivesAPatternOrOurOwnRefusal() {
    Random random = new Random(1);
    Pattern soup = Soup.of(100, 100, 1, 35);
    int[] sound = PackedCells.pack(soup);
    int refused = 0;
    for (int trial = 0; trial < 500; trial++) {
      int[] words = Arrays.copyOf(sound, sound.length - random.nextInt(2));
      words[random.nextInt(words.length)] = random.nextInt(60) - 20;
      try {
        unpacked(words, soup);
      } catch (InputException refusal) {
        refused++;
      }
    }
    assertThat(refused).isBetween(200, 400);
  }
}
