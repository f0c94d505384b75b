package dev.lifeboard.server.web.site;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.owasp.encoder.Encode;

/**
 * One of our HTML files, to which a request adds what only it knows. Every value passes through
 * here and is escaped, so a user's text stays text.
 */
public final class Page {
  private static final Pattern REFERENCE = Pattern.compile("(?<=\\s(?:src|href)=\")[^\"#]+");
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  private final String html;

  private Page(String html) {
    this.html = html;
  }

  /** Points every reference to one of the {@code assets} into their {@code folder}. */
  static Page of(String html, String folder, Set<String> assets) {
    String hashed =
        REFERENCE
            .matcher(html)
            .replaceAll(
                url ->
                    Matcher.quoteReplacement(
                        assets.contains(url.group()) ? folder + url.group() : url.group()));
    return new Page(hashed).withData("assets", folder);
  }

  /** Sets the base of the page's relative URLs. */
  public Page withRoot(String root) {
    return insertedAfter("<head>", "<base href=\"" + Encode.forHtml(root) + "\">");
  }

  /** Adds a {@code data-} attribute to the root element. */
  public Page withData(String name, String value) {
    return insertedAfter("<html", " data-" + name + "=\"" + Encode.forHtml(value) + "\"");
  }

  public Page withTitle(String title) {
    return new Page(
        html.substring(0, html.indexOf("<title"))
            + "<title>"
            + Encode.forHtml(title)
            + html.substring(html.indexOf("</title>")));
  }

  /** Adds a meta tag. Open Graph's are properties, and all others are names. */
  public Page withMeta(String key, String content) {
    String attribute = key.startsWith("og:") ? "property" : "name";
    return insertedAfter(
        "</title>",
        "\n<meta " + attribute + "=\"" + key + "\" content=\"" + Encode.forHtml(content) + "\">");
  }

  /** Fills each {@code {{slot}}}. */
  public Page filled(Map<String, String> texts) {
    return new Page(
        SLOT.matcher(html)
            .replaceAll(
                slot -> Matcher.quoteReplacement(Encode.forHtml(texts.get(slot.group(1))))));
  }

  public String html() {
    return html;
  }

  private Page insertedAfter(String mark, String addition) {
    int at = html.indexOf(mark);
    if (at < 0) {
      throw new IllegalStateException("Every page needs " + mark);
    }
    return new Page(new StringBuilder(html).insert(at + mark.length(), addition).toString());
  }
}
