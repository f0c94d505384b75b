package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.server.cli.files.FileFaults;
import dev.lifeboard.server.console.StandardOutput;
import dev.lifeboard.server.console.Terminal;
import dev.lifeboard.server.store.StoreException;
import dev.lifeboard.server.text.Messages;
import dev.lifeboard.server.text.Secrets;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Hands the arguments to a command, and exits with 0 for done, 1 for bad input, 2 for bad usage.
 */
@Command(
    name = "lifeboard",
    description = "A Game of Life laboratory.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
public final class Main {
  static final int BAD_INPUT = 1;

  private static final Set<String> OWN_FLAGS = Set.of("-h", "--help", "-V", "--version");

  private static final List<Class<?>> COMMANDS =
      List.of(
          ServeCommand.class,
          BoardsCommand.class,
          ClassesCommand.class,
          SiteCommand.class,
          RunCommand.class,
          SoupCommand.class,
          CheckCommand.class,
          PlayCommand.class,
          ConvertCommand.class,
          BattleCommand.class,
          IdentifyCommand.class,
          CensusCommand.class,
          ExperimentCommand.class);

  private Main() {}

  public static void main(String[] args) {
    StandardOutput out = new StandardOutput();
    PrintWriter err = new PrintWriter(System.err, true, Terminal.charsetOf(2));
    int code = run(out.new Printer(), err, args);
    IOException failure = out.failure();
    // Whoever pipes the output into head has had all that they wanted.
    if (failure != null && !"Broken pipe".equals(failure.getMessage())) {
      err.println(messages().format("cli.outputFailed", FileFaults.describe(failure)));
    }
    System.exit(code == 0 && failure != null ? BAD_INPUT : code);
  }

  /** Does all that {@link #main} does except exit, and gives the exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    String[] words = withCommand(args);
    CommandLine commands = commandsFor(words[0]);
    int code =
        commands
            .setParameterExceptionHandler((mistake, given) -> reportBadUsage(mistake))
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(Main::reportBadInput)
            .execute(words);
    out.flush();
    err.flush();
    return code;
  }

  /** Setting up a command is slow, so the others are left out if the word names one. */
  private static CommandLine commandsFor(String word) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(word))
            .toList();
    CommandLine commands = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(commands::addSubcommand);
    return commands;
  }

  /** The language of whoever is at the terminal. */
  static Messages messages() {
    return Messages.forLocale(Locale.getDefault());
  }

  /** With no command, as in {@code lifeboard --port 80}, the command is {@code serve}. */
  private static String[] withCommand(String[] args) {
    boolean given = args.length > 0 && (!args[0].startsWith("-") || OWN_FLAGS.contains(args[0]));
    return given ? args : Stream.concat(Stream.of("serve"), Stream.of(args)).toArray(String[]::new);
  }

  /** Points to the help instead of printing it, which would push the mistake off the screen. */
  private static int reportBadUsage(ParameterException mistake) {
    PrintWriter err = mistake.getCommandLine().getErr();
    // It quotes the arguments, which may hold control codes or a password.
    err.println(Secrets.hidden(Excerpt.printable(Objects.toString(mistake.getMessage(), ""))));
    UnmatchedArgumentException.printSuggestions(mistake, err);
    String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
    err.println(messages().format("cli.seeHelp", command));
    return CommandLine.ExitCode.USAGE;
  }

  private static int reportBadInput(Exception failure, CommandLine command, ParseResult parsed)
      throws Exception {
    if (failure instanceof InputException refusal) {
      command.getErr().println(messages().format(withoutSecrets(refusal.problem())));
    } else if (failure instanceof StoreException outage) {
      command.getErr().println(messages().format("store.failed", outage.reason()));
    } else {
      throw failure;
    }
    return BAD_INPUT;
  }

  /** A database's address is easily typed where a file's name belongs. */
  private static Message withoutSecrets(Message problem) {
    return Message.of(
        problem.key(),
        problem.values().stream()
            .map(value -> value instanceof String text ? Secrets.hidden(text) : value)
            .toArray());
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"Lifeboard " + Objects.toString(version, "(unpackaged)")};
    }
  }
}
