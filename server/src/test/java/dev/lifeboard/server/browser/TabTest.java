package dev.lifeboard.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Other tests ask only that a check finds nothing, which a broken check would also do. */
class TabTest extends BrowserTest {
  @Test
  void axeFindsAButtonWithNoNameEvenOnASecondLook() {
    Tab tab = open(desktop(), "nothing");
    expectError("404");
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.page().evaluate("document.querySelector('main').append(document.createElement('button'))");
    assertThat(tab.accessibilityViolations())
        .singleElement()
        .isEqualTo("button-name: <button></button>");
  }
}
