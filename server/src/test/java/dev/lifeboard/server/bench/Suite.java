package dev.lifeboard.server.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The work that the benchmark times. */
final class Suite {
  static final String LIFE = "B3/S23";
  private static final String BOSCO = "R5,C0,M1,S34..58,B34..45,NM";
  static final String TURING = "Turing-Machine-3-state.rle";

  /**
   * Five each of the methuselahs, breeders and guns in Golly's collection, and five other things.
   */
  private static final List<String> SAMPLE =
      List.of(
          "acorn.lif 15",
          "rabbits.lif 15",
          "iwona.rle 15",
          "justyna.rle 15",
          "ark1.rle 18",
          "breeder.lif 20",
          "rake-breeder.rle 20",
          "switch-engine-breeder.rle 20",
          "pi-blink-breeder1.rle 18",
          "spacefiller.rle 20",
          "Cordership-gun-p784.rle 20",
          "2c5-spaceship-gun-p690.rle 20",
          "gun-p165mwss.rle 20",
          "loafer-gun-p210.rle 20",
          "vacuum-cleaner.rle 20",
          "puffer-train.rle 16",
          "c4-sideways-rake.rle 20",
          "twinprimes.rle 16",
          "Unit-Life-Deep-Cell.rle 20",
          "DRH-oscillators.rle 14");

  private Suite() {}

  /** The rows of the main table. Soups are written to the folder. */
  static List<Work> rows(Path folder) throws IOException {
    return List.of(
        Work.soup(LIFE, 2048, true, 1000, folder),
        Work.soup("B3678/S34678", 2048, true, 1000, folder),
        Work.soup("B2-a/S12", 2048, true, 1000, folder),
        // Golly takes minutes over a thousand generations of this.
        Work.soup("345/2/4", 2048, true, 16, folder),
        Work.soup(BOSCO, 1024, true, 1000, folder).largerThanLife(BOSCO),
        Work.soup(LIFE, 2048, false, 1000, folder),
        Work.fromGolly("line-puffer-unstable.rle", 16_384),
        Work.fromGolly("lidka-predecessor.rle", 262_144),
        Work.fromGolly("golly-ticker.rle", 1 << 20),
        Work.fromGolly("metapixel-galaxy.mc.gz", 1 << 20),
        Work.fromGolly(TURING, 1 << 30),
        Work.fromGolly("primes.mc", 1 << 20).byTable(),
        Work.fromGolly("Langtons-Loops.rle", 10_000).byTable(),
        Work.soup("LifeHistory", 1024, false, 256, folder).byTable());
  }

  /** Twenty more patterns, each to a power of two. */
  static List<Work> sample() throws IOException {
    List<Work> sample = new ArrayList<>();
    for (String entry : SAMPLE) {
      String[] words = entry.split(" ", -1);
      sample.add(Work.fromGolly(words[0], 1L << Integer.parseInt(words[1])));
    }
    return sample;
  }
}
