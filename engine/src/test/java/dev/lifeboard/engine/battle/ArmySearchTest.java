package dev.lifeboard.engine.battle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.universe.Budget;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArmySearchTest {
  private static final Challenge CHALLENGE = new Challenge(Challenge.DEFAULT_BUDGET, Colour.RED);

  /** The search is held to a count of generations, a small part of what two seconds allow. */
  @Test
  void beatsAtLeast45Of50RandomRedArmies() {
    long wins =
        IntStream.range(0, 50)
            .mapToObj(seed -> CHALLENGE.withRandomArmy(Armies.none(64, 44), seed))
            .map(red -> answer(red, Terms.DEFAULT, CHALLENGE, 20_000))
            .filter(both -> new Battle(both, Terms.DEFAULT).fight().result().equals("blue"))
            .count();
    assertThat(wins).isGreaterThanOrEqualTo(45);
  }

  @Test
  void keepsToItsHalfAndItsBudgetAndLeavesRedAlone() {
    Random random = new Random(8);
    for (int round = 0; round < 150; round++) {
      Setup any = PlainBattle.random(random);
      Challenge challenge = new Challenge(1 + random.nextInt(90), Colour.RED);
      Armies field = Armies.none(any.armies().width() + 1, any.armies().height());
      Armies red = challenge.withRandomArmy(field, round);
      Armies both = answer(red, any.terms(), challenge, 1 + random.nextInt(100));
      assertThat(both.count(Colour.BLUE)).isBetween(1, challenge.budget());
      assertThat(red.count(Colour.RED)).isBetween(1, challenge.budget());
      assertThat(both.toString().replace('B', '.')).isEqualTo(red.toString());
      both.forEachCell(
          (x, y, colour) ->
              assertThat(colour == Colour.RED ? x : both.width() - 1 - x)
                  .isLessThan(both.width() / 2));
    }
  }

  @Test
  void findsTheSameArmyHoweverItIsSliced() {
    Armies red = CHALLENGE.withRandomArmy(Armies.none(32, 20), 1);
    ArmySearch sliced = new ArmySearch(red, Terms.DEFAULT, CHALLENGE, 0);
    for (int slice = 0; slice < 1000; slice++) {
      sliced.run(generations(7));
    }
    assertThat(sliced.tried()).isGreaterThan(5);
    assertThat(sliced.best()).isEqualTo(answer(red, Terms.DEFAULT, CHALLENGE, 7000));
  }

  private static Armies answer(Armies red, Terms terms, Challenge challenge, int generations) {
    ArmySearch search = new ArmySearch(red, terms, challenge, 0);
    search.run(generations(generations));
    return search.best();
  }

  private static Budget generations(int allowed) {
    return new Budget() {
      private int asked;

      @Override
      public double millis() {
        return asked;
      }

      @Override
      public boolean spent() {
        return ++asked >= allowed;
      }
    };
  }
}
