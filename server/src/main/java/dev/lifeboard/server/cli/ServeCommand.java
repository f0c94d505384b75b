package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.server.store.Database;
import dev.lifeboard.server.web.OwnAddress;
import dev.lifeboard.server.web.ServerSettings;
import dev.lifeboard.server.web.WebServer;
import dev.lifeboard.server.web.site.Release;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.InetAddressSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** Runs the web server until the process is told to stop. */
@Command(
    name = "serve",
    description = "Serve the app (the default command).",
    footer = EnvironmentDefaults.HELP,
    sortOptions = false,
    defaultValueProvider = EnvironmentDefaults.class)
@SuppressWarnings("FieldCanBeFinal") // picocli sets the fields.
public final class ServeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();

  @Option(names = "--port", paramLabel = "N", description = "0 for any free one (default: 7070).")
  private int port = 7070;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "0.0.0.0 serves other computers too (default: 127.0.0.1).")
  private String host = "127.0.0.1";

  @Mixin private DatabaseOption database = new DatabaseOption();

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      converter = RootUrl.class,
      description = "Where visitors find the app, path included. Links start with it.")
  private @Nullable URI publicUrl;

  @Option(
      names = "--trusted-proxy",
      paramLabel = "ADDRESS",
      split = ",",
      description = "Believe X-Forwarded headers from this address or CIDR block.")
  private List<String> proxies = new ArrayList<>();

  @Option(
      names = "--saves-per-minute",
      paramLabel = "N",
      description = "For each address; 0 for no limit (default: 300).")
  private int savesPerMinute = 300;

  @Option(
      names = "--quota",
      paramLabel = "SIZE",
      converter = Size.class,
      description =
          "Store no more boards than this, such as 500MB or 20GB; 0 for no limit (default: 1GB).")
  private long quota = 1L << 30;

  @Option(
      names = "--classes",
      paramLabel = "on|off",
      description = "Whether teachers can hold classes here (default: on).")
  private String classes = "on";

  @Option(
      names = "--class-days",
      paramLabel = "N",
      description = "How long a class lasts before it is erased (default: 7).")
  private int classDays = 7;

  /**
   * Starts a server with these flags and leaves it to the caller. The release is slow to make, so
   * it is asked for only once the flags and the database have passed.
   */
  public WebServer start(Supplier<Release> release) {
    if (port < 0 || port > 65_535) {
      throw Usage.mistake(spec.commandLine(), "serve.badPort");
    }
    if (savesPerMinute < 0) {
      throw Usage.mistake(spec.commandLine(), "serve.badSaves");
    }
    if (!classes.matches("on|off") || classDays < 1 || classDays > 365) {
      throw Usage.mistake(spec.commandLine(), "serve.badClasses");
    }
    ServerSettings settings =
        new ServerSettings(
            host,
            port,
            publicUrl,
            trustedProxies(),
            savesPerMinute,
            quota,
            classes.equals("on"),
            classDays);
    Database opened = database.open(Database.Use.SAVE);
    return new WebServer(settings, release.get(), opened);
  }

  @Override
  public Integer call() throws InterruptedException {
    WebServer server = start(() -> new Release(Release.packedFiles()));
    Runtime.getRuntime().addShutdownHook(new Thread(server::closeGracefully));
    String reached = OwnAddress.isEvery(host) ? OwnAddress.onNetwork().orElse("127.0.0.1") : host;
    String url = "http://" + HostPort.normalizeHost(reached) + ":" + server.port() + "/";
    spec.commandLine().getErr().println(Main.messages().format("serve.store", server.store()));
    spec.commandLine().getOut().println(Main.messages().format("serve.ready", url));
    Thread.currentThread().join();
    return 0;
  }

  private InetAddressSet trustedProxies() {
    InetAddressSet addresses = new InetAddressSet();
    for (String proxy : proxies) {
      try {
        addresses.add(proxy.strip());
      } catch (IllegalArgumentException e) {
        throw Usage.mistake(spec.commandLine(), "serve.badProxy", Excerpt.of(proxy));
      }
    }
    return addresses;
  }

  /** Reads the address of the app's root, with or without its final slash. */
  static final class RootUrl implements ITypeConverter<URI> {
    @Override
    public URI convert(String text) {
      if (!text.matches("https?://[\\w.:\\[\\]-]+(/[\\w.~-]+)*/?")) {
        throw new TypeConversionException(Main.messages().format("serve.badUrl"));
      }
      return URI.create(text.endsWith("/") ? text : text + "/");
    }
  }

  /** Reads a number of bytes, each unit being 1,024 of the one before. */
  static final class Size implements ITypeConverter<Long> {
    private static final Pattern FORM = Pattern.compile("(\\d+(?:\\.\\d+)?) ?(?:([KMGT])I?)?B?");

    @Override
    public Long convert(String text) {
      Matcher size = FORM.matcher(text.toUpperCase(Locale.ROOT));
      if (!size.matches()) {
        throw new TypeConversionException(Main.messages().format("serve.badSize"));
      }
      int unit = size.group(2) == null ? 0 : "KMGT".indexOf(size.group(2)) + 1;
      return (long) Math.scalb(Double.parseDouble(size.group(1)), 10 * unit);
    }
  }
}
