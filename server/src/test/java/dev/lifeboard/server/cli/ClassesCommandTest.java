package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.store.ClassStore;
import dev.lifeboard.server.store.Database;
import dev.lifeboard.server.store.Location;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassesCommandTest {
  @Test
  void oneClassIsErasedFromADatabaseThatIsInUse(@TempDir Path folder) {
    Path file = folder.resolve("boards.db");
    try (Database database = Database.open(Location.parse(file.toString()), Database.Use.SAVE)) {
      ClassStore store = new ClassStore(database);
      store.create("CDF234", "one", Long.MAX_VALUE);
      store.create("HJK567", "other", Long.MAX_VALUE);

      var erased = Terminal.run("classes", "delete", "--db", file, "http://school.test/c/cdf234");
      assertThat(erased.exit()).isZero();
      assertThat(store.find("CDF234")).isEmpty();
      assertThat(store.find("HJK567")).isPresent();

      var again = Terminal.run("classes", "delete", "--db", file, "CDF234");
      assertThat(again.exit()).isEqualTo(Main.BAD_INPUT);
      assertThat(again.err()).contains("There is no class CDF234");
    }
  }
}
