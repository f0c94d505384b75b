package dev.lifeboard.client.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrokeTest {
  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B2/S34H"})
  void eachCellTouchesTheLastHoweverFarThePointerLeaps(String name) {
    Rule rule = RuleParser.parse(name);
    Random random = new Random(1);
    BigInteger far = BigInteger.ONE.shiftLeft(80);
    Stroke stroke = new Stroke(far, far);
    int[] end = new int[2];
    for (int leap = 0; leap < 50; leap++) {
      end = new int[] {random.nextInt(400) - 200, random.nextInt(400) - 200};
      stroke.lineTo(far.add(BigInteger.valueOf(end[0])), far.add(BigInteger.valueOf(end[1])));
    }
    int[] last = new int[2];
    Pattern shape = stroke.shape(rule.geometry()).translated(far.negate(), far.negate());
    stroke.forEachCell(
        rule.geometry(),
        (dx, dy) -> {
          assertThat(Math.max(Math.abs(dx - last[0]), Math.abs(dy - last[1]))).isLessThan(2);
          assertThat(rule.weight(dx - last[0], dy - last[1]) == 1 || (dx == 0 && dy == 0)).isTrue();
          assertThat(shape.stateAt(dx, dy)).isOne();
          last[0] = dx;
          last[1] = dy;
        });
    assertThat(last).isEqualTo(end);
  }
}
