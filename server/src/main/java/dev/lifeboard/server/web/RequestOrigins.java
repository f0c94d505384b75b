package dev.lifeboard.server.web;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/**
 * Says who made a request and which address they used for us. Anybody can write a forwarded header,
 * so one counts only when it comes from a proxy that the operator named.
 */
final class RequestOrigins {
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)";

  /** Some proxies add the port. */
  private static final Pattern IP_V4 =
      Pattern.compile("(" + OCTET + "(?:\\." + OCTET + "){3})(?::\\d+)?");

  private static final Pattern IP_V6 = Pattern.compile("\\[?([0-9a-fA-F:.]+)(?:](?::\\d+)?)?");
  private static final Pattern HOST = Pattern.compile("[\\w.:\\[\\]-]+");

  private static final Pattern ROOT = Pattern.compile("https?://" + HOST + "/([\\w.~%-]+/){0,20}");
  private static final Pattern LOCAL_ROOT =
      Pattern.compile("http://(?:localhost|127\\.[\\d.]+|0\\.0\\.0\\.0|\\[::1?]):(\\d+)/");

  private final ServerSettings settings;

  RequestOrigins(ServerSettings settings) {
    this.settings = settings;
  }

  InetAddress address(Context ctx) {
    return address(requestOf(ctx));
  }

  /** Each proxy appends its peer, so the last entry that is not a proxy's is the caller. */
  InetAddress address(Request request) {
    InetAddress caller = peer(request);
    if (!settings.isProxy().test(caller)) {
      return caller;
    }
    List<String> hops = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
    for (int hop = hops.size() - 1; hop >= 0 && settings.isProxy().test(caller); hop--) {
      InetAddress earlier = literal(hops.get(hop));
      if (earlier == null) {
        break;
      }
      caller = earlier;
    }
    return caller;
  }

  /** The app's root as an absolute URL, ending in a slash. */
  String root(Context ctx) {
    if (settings.publicUrl() != null) {
      return settings.publicUrl().toString();
    }
    String scheme = "http";
    String host = requestOf(ctx).getHttpURI().getAuthority();
    if (settings.isProxy().test(peer(requestOf(ctx)))) {
      scheme = first(ctx, Header.X_FORWARDED_PROTO).equalsIgnoreCase("https") ? "https" : "http";
      String forwarded = first(ctx, "X-Forwarded-Host");
      host = HOST.matcher(forwarded).matches() ? forwarded : host;
    }
    return reachable(ctx, scheme + "://" + host + "/");
  }

  /** The same for our page, which says where it was opened, since a proxy may hide that from us. */
  String rootForPage(Context ctx) {
    String own = ctx.queryParam("root");
    return settings.publicUrl() == null && own != null && ROOT.matcher(own).matches()
        ? reachable(ctx, own)
        : root(ctx);
  }

  /** Someone who serves a room and opens localhost wants links that the room can open. */
  private String reachable(Context ctx, String root) {
    Matcher local = LOCAL_ROOT.matcher(root);
    boolean direct =
        local.matches()
            && local.group(1).equals(Integer.toString(ctx.req().getLocalPort()))
            && peer(requestOf(ctx)).isLoopbackAddress();
    return direct && OwnAddress.isEvery(settings.host())
        ? OwnAddress.onNetwork()
            .map(host -> "http://" + host + ":" + local.group(1) + "/")
            .orElse(root)
        : root;
  }

  private static String first(Context ctx, String header) {
    List<String> values = requestOf(ctx).getHeaders().getCSV(header, false);
    return values.isEmpty() ? "" : values.get(0);
  }

  private static Request requestOf(Context ctx) {
    return ServletContextRequest.getServletContextRequest(ctx.req());
  }

  private static InetAddress peer(Request request) {
    return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress())
        .getAddress();
  }

  /** Null unless the text is an address itself: a header must never cause a DNS query. */
  private static @Nullable InetAddress literal(String text) {
    Matcher four = IP_V4.matcher(text);
    Matcher six = IP_V6.matcher(text);
    try {
      if (four.matches()) {
        return InetAddress.getAllByName(four.group(1))[0];
      }
      return text.contains(":") && six.matches()
          ? InetAddress.getAllByName("[" + six.group(1) + "]")[0]
          : null;
    } catch (UnknownHostException e) {
      return null;
    }
  }
}
