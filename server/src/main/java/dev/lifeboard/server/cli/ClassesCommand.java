package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.classroom.ClassKeys;
import dev.lifeboard.server.store.ClassStore;
import dev.lifeboard.server.store.Database;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The operator's command on stored classes. It is safe while servers are running. */
@Command(
    name = "classes",
    description = "Erase a stored class.",
    footer = EnvironmentDefaults.HELP,
    defaultValueProvider = EnvironmentDefaults.class,
    scope = ScopeType.INHERIT)
final class ClassesCommand {
  @Spec private CommandSpec spec = CommandSpec.create();

  @Command(name = "delete", description = "End a class, and erase its nicknames and work for good.")
  void delete(
      @Mixin DatabaseOption location,
      @Parameters(paramLabel = "CODE", description = "Its code, or its /c/CODE link.")
          String link) {
    String code = ClassKeys.code(link.replaceFirst(".*/", ""));
    try (Database database = location.open(Database.Use.REMOVE)) {
      ClassStore store = new ClassStore(database);
      if (store.find(code).isEmpty()) {
        throw new InputException("classes.unknown", code, database.location().describe());
      }
      store.delete(code);
    }
    spec.commandLine()
        .getErr()
        .println(Main.messages().format(Message.of("classes.deleted", code)));
  }
}
