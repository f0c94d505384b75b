package dev.lifeboard.client.packing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.pattern.Soup;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PackedCellsTest {
  /**
   * {@link #everyState} as version 1 packed it. Such words are in people's browsers: never edit.
   */
  private static final String VERSION_1 =
      """
      -9 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1431655764 1431655765
      1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 -1717986920 -1717986919 -1717986919 -1717986919 -1717986919
      -1717986919 -1717986919 -1717986919 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      -505290272 -505290271 -505290271 -505290271 -505290271 -505290271 -505290271 -505290271 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -33423872 -33423871 -33423871 -33423871
      -33423871 -33423871 -33423871 -33423871 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      -131072 -131071 -131071 -131071 -131071 -131071 -131071 -131071 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 -2 1 -2 1 -2 1 -2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      -2 -1 1 0 -2 -1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -2 -1 -1 -1 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -3 0 256 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 512 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1024
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -1 0 0 0 0 0 0 0 0 248 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 6 1 2 3 0
      """;

  private static Pattern everyState() {
    PatternBuilder cells = new PatternBuilder();
    for (int state = 1; state < 256; state++) {
      cells.set(state % 32, state / 32, state);
    }
    return cells.set(40, 1, 1).set(41, 1, 2).set(42, 1, 3).run(3, 40, 5, 1).build();
  }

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
  void opensEveryStateThatVersion1Stored() {
    int[] words =
        Arrays.stream(VERSION_1.trim().split("\\s+")).mapToInt(Integer::parseInt).toArray();
    assertThat(PackedCells.unpack(words, BigInteger.ZERO, BigInteger.ZERO)).isEqualTo(everyState());
  }

  @Test
  void higherStatesStartWithAWordThatVersion1Refuses() {
    int[] words = PackedCells.pack(everyState());
    assertThat(words).startsWith(0, 2);
    assertThat(unpacked(words, everyState())).isEqualTo(everyState());
  }

  @Test
  void twoStatesAreStillWrittenAsVersion1() {
    int[] expected = new int[33];
    expected[0] = -1;
    expected[9] = 248;
    assertThat(PackedCells.pack(new PatternBuilder().run(3, 40, 5, 1).build())).isEqualTo(expected);
  }

  @Test
  void aLaterVersionOrAHeaderAloneIsRefused() {
    int[] later = PackedCells.pack(everyState());
    later[1]++;
    for (int[] words : List.of(later, new int[] {0}, new int[] {0, 2})) {
      assertThatExceptionOfType(InputException.class)
          .isThrownBy(() -> unpacked(words, everyState()));
    }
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
    Node node = Quadtree.root(Soup.of(32, 32, 1, 50));
    for (int level = 0; level < 60; level++) {
      node = Node.branch(node, node, node, node);
    }
    Pattern vast = Quadtree.pattern(node, BigInteger.ZERO, BigInteger.ZERO);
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
