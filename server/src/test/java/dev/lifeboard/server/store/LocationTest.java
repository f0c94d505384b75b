package dev.lifeboard.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariConfig;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocationTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          jdbc:postgresql://h/db?user=ann&password=p%26q         | h/db           | p&q
          jdbc:postgresql://h/db?user=ann&password=p@q;r?s/t     | h/db           | p@q;r?s/t
          jdbc:postgresql://h/db/?user=ann&password=p            | h/db           | p
          jdbc:postgresql://h:5433/db&user=ann&password=p        | h:5433/db      | p
          jdbc:postgresql://a:1,[::1]:2/db?user=ann&password=p+q | a:1,[::1]:2/db | p q
          jdbc:postgresql:db?user=ann&password=p                 | localhost/db   | p
          postgres://ann:p+q%40r@h:5432/db?sslmode=require       | h:5432/db      | p+q@r
          postgres://ann:p?x@h/db                                | h/db           | p?x
          postgres://ann:123?x=y@h/db                            | h/db           | 123?x=y
          postgresql://ann:p@ss/w#rd:1@h/db                      | h/db           | p@ss/w#rd:1
          host=h port=5433 dbname=db user=ann password=p         | h:5433/db      | p
          user = ann password='p \\'q' host=h dbname=db          | h/db           | p 'q
          """)
  void theFormsThatHostsGiveAreRead(String text, String place, String password) throws IOException {
    Location location = Location.parse(text);
    HikariConfig pool = new HikariConfig();
    location.configure(pool, false);
    assertThat(location.describe())
        .isEqualTo(pool.getJdbcUrl())
        .isEqualTo("jdbc:postgresql://" + place);
    assertThat(pool.getDataSourceProperties())
        .containsEntry("user", "ann")
        .containsEntry("password", password);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "postgres://ann:hush/db",
        "postgres://ann:hush%zz@h/db",
        "mysql://ann:hush@h/db",
        "ann:hush@h/db",
        "\"postgres://ann:hush@h/db\"",
        "jdbc:postgresql://h/db?user=ann;password=hush",
        "jdbc:postgresql://h/db?user=ann:hush",
        "jdbc:postgresql://h/db;user=ann;password=hush",
        "Server=h;Database=db;User Id=ann;Password=hush;",
        "host=h password=big hush",
        "password=hush"
      })
  void whatCannotBeReadIsNeitherAFileNorRepeated(String text) {
    Terminal refused = Terminal.run("serve", "--db", text);
    assertThat(refused.exit()).isOne();
    assertThat(refused.err()).hasLineCount(1).contains("postgresql://USER").doesNotContain("hush");
  }

  @Test
  void noSlipOfOneCharacterPutsThePasswordInTheName() {
    for (String whole :
        List.of(
            "postgres://ann:hush@h:1/db?a=b",
            "jdbc:postgresql://h:1/db?user=ann&password=hush",
            "host=h user=ann password=hush")) {
      for (int at = 0; at < whole.length(); at++) {
        for (String slip : List.of("", " ", "/", "?", "&", ";", "@", ":", "=", "#", "%", ".")) {
          for (int replaced = 0; replaced <= 1; replaced++) {
            String text = whole.substring(0, at) + slip + whole.substring(at + replaced);
            assertThat(nameOf(text)).as(text).doesNotContain("hush");
          }
        }
      }
    }
  }

  @Test
  void anAddressInTheWrongPlaceIsRepeatedWithoutItsPassword() {
    String address = "postgres://ann:hush@h/db";
    Path database = folder.resolve("a.db");
    assertThat(
            List.of(
                Terminal.run("serve", address),
                Terminal.run("serve", "--db", "host=h", "password=hush"),
                Terminal.run("boards", "import", "--db", database, address)))
        .allSatisfy(refused -> assertThat(refused.err()).contains("***").doesNotContain("hush"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"boards.db", "ann@home/a=b.db", "C:\\Users\\ann@home\\boards.db"})
  void anOrdinaryNameIsAFile(String name) {
    assertThat(Location.parse(name).describe())
        .isEqualTo(Path.of(name).toAbsolutePath().toString());
  }

  private static String nameOf(String text) {
    try {
      return Location.parse(text).describe();
    } catch (InputException refusal) {
      return refusal.problem().toString();
    }
  }
}
