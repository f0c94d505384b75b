package dev.lifeboard.client.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.build.split.ScriptSplitter;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScriptSplitterTest {
  private static final String SCRIPT =
      """
      (function(module) { module(self); }(function($rt_exports) {
      function Square() {}
      function Circle() {}
      let count = 0,
      Square_area = () => 1,
      Square_corners = () => 4,
      unused = () => 0,
      later = shape => { count++; return [new Circle(), shape.$corners(), $rt_s(0)]; },
      main = () => { let shape = new Square(); use(count, shape instanceof Circle, shape.$area(), $rt_s(1), later); };
      $rt_metadata([Square, 0, 0, [], 1, 0, 0, ["$area", Square_area, "$corners", Square_corners],
      Circle, "Circle", 3, 0, [], 1, 0, 0, 0]);
      $rt_stringPool(["second", "first"]);
      $rt_exports.main = main;
      }));
      """;

  @Test
  void whatOnlyASplitPointReachesIsInItsPart() {
    List<String> parts = ScriptSplitter.split(SCRIPT, Map.of("later", SplitPoint.REST));
    assertThat(parts).hasSize(2);
    assertThat(parts.get(0))
        .contains("fetchPart(\"rest\")", "Square_area", "[\"first\"]", "$rt_s(0)", "get v()")
        .doesNotContain("Square_corners", "\"Circle\"", "second", "unused");
    assertThat(parts.get(1))
        .contains("Square.prototype.$corners=", "\"Circle\"", "[\"second\"]", "$rt_s(1)")
        .contains("later.v=", "count.v++")
        .doesNotContain("Square_area", "unused");
  }

  @Test
  void withoutSplitPointsThereIsOnePart() {
    assertThat(ScriptSplitter.split(SCRIPT, Map.of()))
        .singleElement()
        .asString()
        .contains("Square_corners");
  }
}
