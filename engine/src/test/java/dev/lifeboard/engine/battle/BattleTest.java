package dev.lifeboard.engine.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleTest {
  /** Each picture lies in the corner of a 24 by 24 torus, where a glider misses a block. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          blue dies out                  | RR...B/RR....              | 9 | red elimination 1 4 0
          red dies out later             | R....BB/.R...BB/..R....    | 9 | blue elimination 2 0 4
          both die out                   | R..B                       | 9 | draw elimination 1 0 0
          still lifes of unequal size    | RR....B./RR...B.B/.....BB. | 9 | draw coexistence 1 4 5
          period two                     | RRR...BB/......BB          | 9 | draw coexistence 2 3 4
          same shape in other colours    | RRB...BB/......BB          | 9 | draw coexistence 3 3 4
          more red at the limit          | .R......BB/..R.....BB/RRR....... | 8 | red limit 8 5 4
          more blue at the limit         | .B......RR/..B.....RR/BBB....... | 8 | blue limit 8 4 5
          equal counts at the limit      | .R.....B./..R.....B/RRR...BBB    | 8 | draw limit 8 5 5
          period 96 goes unnoticed       | .R......BB/..R.....BB/RRR....... | 400 | red limit 400 5 4
          elimination before coexistence | RR/RR                      | 9 | red elimination 1 4 0
          an empty board repeats, too    | .                          | 9 | draw elimination 1 0 0
          elimination before the limit   | RR...B/RR....              | 1 | red elimination 1 4 0
          coexistence before the limit   | RRR...BB/......BB          | 2 | draw coexistence 2 3 4
          the limit just before a repeat | RRR...BB/......BB          | 1 | blue limit 1 3 4
          all three at once              | BB/BB                      | 1 | blue elimination 1 0 4
          """)
  void endsAsTheRulesSay(String name, String picture, int limit, String expected) {
    Armies armies = GridReader.read(picture.replace('/', '\n')).resized(24, 24);
    Outcome end = new Battle(armies, Terms.DEFAULT.withLimit(limit)).fight();
    assertThat(
            "%s %s %d %d %d"
                .formatted(
                    end.result(), end.reason().id(), end.generation(), end.red(), end.blue()))
        .isEqualTo(expected);
  }

  @Test
  void anEndedBattleStaysAsItIs() {
    Battle battle = new Battle(GridReader.read("RRR...\n......\n......\n......"), Terms.DEFAULT);
    battle.fight();
    Armies last = battle.armies();
    battle.step();
    assertThat(battle.generation()).isEqualTo(1);
    assertThat(battle.armies()).isEqualTo(last);
  }

  @Test
  void boardsHandedOutStayAsTheyWereAndFollowThePlainRun() {
    Random random = new Random(11);
    for (int round = 0; round < 100; round++) {
      Setup setup = PlainBattle.random(random);
      Battle battle = new Battle(setup.armies(), setup.terms());
      List<Armies> seen = new ArrayList<>(List.of(battle.armies()));
      while (battle.outcome() == null) {
        battle.step();
        seen.add(battle.armies());
      }
      for (int at = 1; at < seen.size(); at++) {
        assertThat(seen.get(at)).isEqualTo(PlainBattle.step(seen.get(at - 1), setup.terms()));
      }
    }
  }
}
