package dev.lifeboard.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0|0",
        "' 1103 '|1103",
        "1,000,000|1000000",
        "1.000.000|1000000",
        "1 000|1000",
        "1e12|1000000000000",
        "2.5E+3|2500",
        "2^40|1099511627776",
        "2 ^ 70|1180591620717411303424"
      })
  void readsCountsAsPeopleTypeThem(String text, BigInteger count) {
    assertThat(NumberParser.count(text)).isEqualTo(count);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-1",
        "1.5",
        "1,00",
        "1e",
        "e5",
        "1e-2",
        "1.25e1",
        "2^",
        "2^-1",
        "9^9999999999"
      })
  void refusesWhatIsNoCount(String text) {
    assertThat(NumberParser.count(text)).isNull();
  }
}
