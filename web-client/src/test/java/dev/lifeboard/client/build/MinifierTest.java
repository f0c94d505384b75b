package dev.lifeboard.client.build;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MinifierTest {
  @Test
  void fieldsShareNamesUnlessOneObjectHasBoth() {
    String readable =
        """
        function Shape() {
            let a = this; jl_Object.call(a);
            a.$left = 0;
            a.$top = 0;
        }
        let Closed = $rt_classWithoutFields(Shape);
        function Circle() {
            Closed.call(this);
            this.$radius = 0;
        }
        function Name() {
            jl_Object.call(this);
            this.$left0 = null;
        }
        use(it.$left, it.$top, it.$radius, it.$left0, it.$area(), event.left);
        """;
    assertThat(Minifier.withShortNames(readable))
        .endsWith("use(it.a, it.b, it.c, it.a, it.$area(), event.left);\n");
  }
}
