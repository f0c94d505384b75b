package dev.lifeboard.engine.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunMeterTest {
  private static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());

  /** The lifespans and final populations that the Life Lexicon and LifeWiki publish. */
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "block, 2o$2o!, 0, 1, 4",
    "T-tetromino, 3o$bo!, 9, 2, 12",
    "stairstep hexomino, 2o$b2o$2b2o!, 63, 1, 16",
    "century, 2b2o$3o$bo!, 103, 2, 15",
    "diehard, 6bo$2o$bo3b3o!, 130, 1, 0",
    "pi-heptomino, 3o$obo$obo!, 173, 2, 55",
    "thunderbird, 3o2$bo$bo$bo!, 243, 2, 46"
  })
  void lifespanIsThePublishedOne(
      String name, String rle, int lifespan, int period, int population) {
    Reading reading = RunMeter.read(UNIVERSES, on(Topology.wall(128, 128), rle), 1000);

    assertThat(reading).isEqualTo(new Reading(population, lifespan, period, reading.peak()));
  }

  @Test
  void theRPentominoPeaksAt319AndHasNotSettledWhileItsGlidersFly() {
    assertThat(RunMeter.read(UNIVERSES, on(Topology.torus(700, 700), "b2o$2o$bo!"), 1103))
        .isEqualTo(new Reading(116, 1103, 0, 319));
  }

  @Test
  void aGliderHasSettledFromTheStartOnceItHasBeenRoundItsTorus() {
    Board glider = on(Topology.torus(20, 20), "bo$2bo$3o!");

    assertThat(RunMeter.read(UNIVERSES, glider, 79)).isEqualTo(new Reading(5, 79, 0, 5));
    assertThat(RunMeter.read(UNIVERSES, glider, 80)).isEqualTo(new Reading(5, 0, 80, 5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B36/S125", "B013/S23", "345/2/4", "R2,C2,S5-9,B7-8"})
  void agreesWithKeepingEveryBoardAlsoWhenTheRunEndsJustAsOneComesBack(String rule) {
    Random random = new Random(1);
    for (int seed = 0; seed < 25; seed++) {
      int width = 4 + random.nextInt(9);
      Topology field = seed % 2 == 0 ? Topology.torus(width, 8) : Topology.wall(width, 8);
      Board soup = Board.of(RuleParser.parse(rule), field, Soup.of(width, 8, seed, 40));
      Reading longRun = byDefinition(soup, 150);
      int firstRepeat = longRun.lifespan() + longRun.period();
      for (int generations : new int[] {150, firstRepeat, Math.max(1, firstRepeat - 1)}) {
        assertThat(RunMeter.read(UNIVERSES, soup, generations))
            .as("seed %d for %d generations", seed, generations)
            .isEqualTo(byDefinition(soup, generations));
      }
    }
  }

  private static Reading byDefinition(Board start, int generations) {
    Universe universe = UNIVERSES.open(start);
    List<Pattern> boards = new ArrayList<>();
    int lifespan = generations;
    int period = 0;
    for (int generation = 0; generation <= generations; generation++) {
      Pattern cells = universe.snapshot().cells();
      if (period == 0 && boards.contains(cells)) {
        lifespan = boards.indexOf(cells);
        period = generation - lifespan;
      }
      boards.add(cells);
      universe.advance(BigInteger.ONE);
    }
    int peak = boards.stream().mapToInt(cells -> cells.population().intValue()).max().orElseThrow();
    return new Reading(boards.get(generations).population().intValue(), lifespan, period, peak);
  }

  private static Board on(Topology field, String rle) {
    return PatternReader.read(rle).board().withTopology(field);
  }
}
