package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.message.InputException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the ways in which a PostgreSQL database is named: a JDBC URL, a {@code postgres://} URL,
 * and libpq's {@code host=… dbname=…}. Any doubt is a refusal, since a password that is taken for
 * part of a name would be printed with it.
 */
final class PostgresAddress {
  private static final Pattern SCHEME = Pattern.compile("(?i)(?:jdbc:)?postgres(?:ql)?:(//)?");
  private static final String HOST = "(?:[\\w.-]+|\\[[0-9a-fA-F:.]+])(?::\\d{1,5})?";
  private static final String HOSTS = HOST + "(?:," + HOST + ")*";

  /** Only a user's name or a password can hold an at sign. */
  private static final String SETTING = "(?:(?:user|password|sslpassword)=[^&]*|[\\w.-]+=[^&@]*)";

  private static final Pattern AFTER_USER =
      Pattern.compile("(" + HOSTS + ")?(?:/([^/?&;=@:]*)/?)?((?:[?&]+" + SETTING + ")*)[?&]*");
  private static final Pattern KEYWORD =
      Pattern.compile("\\G(\\w+)\\s*=\\s*(?:'((?:[^'\\\\]|\\\\.)*)'|(\\S*))(?:\\s+|$)");
  private static final Set<String> SECRETS = Set.of("password", "sslpassword");
  private static final Pattern STRAY_SECRET = Pattern.compile("(?i)(password|pwd)\\s*[=:]");

  private static final Pattern SETTINGS_BEGUN = Pattern.compile("(?i)[?&;](user|password)");

  /** The driver's names for settings that other clients spell otherwise. */
  private static final Map<String, String> DRIVER_NAMES =
      Map.of(
          "application_name", "ApplicationName",
          "channel_binding", "channelBinding",
          "connect_timeout", "connectTimeout",
          "schema", "currentSchema");

  private final Map<String, String> settings = new HashMap<>();

  private PostgresAddress() {}

  static PostgresServer parse(String text) {
    PostgresAddress address = new PostgresAddress();
    Matcher scheme = SCHEME.matcher(text);
    if (scheme.lookingAt()) {
      String rest = text.substring(scheme.end());
      // jdbc:postgresql:NAME is a database on this machine.
      address.readUrl(
          scheme.group(1) == null && !rest.startsWith("/") ? "/" + rest : rest,
          text.startsWith("jdbc:"));
    } else {
      address.readKeywords(text);
    }
    return address.server();
  }

  /** People paste passwords unescaped, so the user's part ends wherever the rest makes sense. */
  private void readUrl(String text, boolean plusIsSpace) {
    int at = -1;
    Matcher rest = AFTER_USER.matcher(text);
    while (!rest.region(at + 1, text.length()).matches()) {
      at = text.indexOf('@', at + 1);
      if (at < 0 || SETTINGS_BEGUN.matcher(text).region(0, at).find()) {
        throw malformed();
      }
    }
    if (at >= 0) {
      String[] user = text.substring(0, at).split(":", 2);
      set("user", decoded(user[0], false));
      set("password", user.length > 1 ? decoded(user[1], false) : null);
    }
    set("host", rest.group(1));
    set("dbname", rest.group(2) == null ? null : decoded(rest.group(2), plusIsSpace));
    for (String setting : rest.group(3).replaceFirst("^[?&]+", "").split("&+", -1)) {
      String[] pair = setting.split("=", 2);
      if (pair.length == 2) {
        set(pair[0], decoded(pair[1], plusIsSpace));
      }
    }
  }

  private void readKeywords(String text) {
    int end = 0;
    for (Matcher pair = KEYWORD.matcher(text); pair.find(); end = pair.end()) {
      set(
          pair.group(1),
          Objects.toString(pair.group(2), pair.group(3)).replaceAll("\\\\(.)", "$1"));
    }
    if (end < text.length() || !(settings.containsKey("host") || settings.containsKey("dbname"))) {
      throw malformed();
    }
  }

  private void set(String name, @Nullable String value) {
    if (value != null && !value.isEmpty()) {
      boolean userWithPassword = name.equals("user") && value.contains(":");
      if (userWithPassword || (!SECRETS.contains(name) && STRAY_SECRET.matcher(value).find())) {
        throw malformed();
      }
      settings.put(DRIVER_NAMES.getOrDefault(name, name), value);
    }
  }

  private PostgresServer server() {
    String host = Objects.toString(settings.remove("host"), "localhost");
    String port = settings.remove("port");
    String hosts = port == null ? host : host + ":" + port;
    if (!hosts.matches(HOSTS)) {
      throw malformed();
    }
    return new PostgresServer(hosts, Objects.toString(settings.remove("dbname"), ""), settings);
  }

  private static String decoded(String text, boolean plusIsSpace) {
    try {
      return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException quotesTheText) {
      throw malformed();
    }
  }

  private static InputException malformed() {
    return new InputException("store.unsupported");
  }
}
