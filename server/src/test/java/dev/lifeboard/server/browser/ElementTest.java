package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.TestServer;
import dev.lifeboard.server.web.site.Release;
import dev.lifeboard.server.web.site.StaticSite;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the element in a blog, and the app, with nothing but two plain static servers. */
class ElementTest extends BrowserTest {
  private static final Map<String, byte[]> SITE = StaticSite.filesOf(TestServer.RELEASE);
  private static final String FOLDER = "a/life/";
  private static final String GLIDER = "bo$2bo$3o!";

  @AutoClose private final StaticHost files = new StaticHost();
  @AutoClose private final StaticHost blog = new StaticHost();
  private final String site = files.url() + FOLDER;

  ElementTest() {
    files.publish(FOLDER, SITE);
  }

  @Test
  void theManualsExampleRunsFromOneFileAndCanBeDrawnOnByMouseAndKeyboard() {
    Tab tab = open(desktop(), blog.publish("post.html", Manual.example("embedding.md", 0, site)));
    Page page = tab.page();
    tab.press("Show generation 4");
    assertThat(page.locator("output")).hasText("5 cells at generation 4");
    page.evaluate(
        "edits = []; board.addEventListener('edit', e => edits.push(e.detail.population))");
    tab.press("Reset");
    tab.shows("generation", "0");

    Locator canvas = page.locator("canvas");
    canvas.click(new Locator.ClickOptions().setPosition(60, 200));
    tab.shows("population", "6");
    canvas.press("ArrowRight");
    canvas.press("Space");
    assertThat(page.locator(".player [role=status]")).hasText("Column 2, row 1: dead.");
    assertThat(page.evaluate("edits")).isEqualTo(List.of(6, 5));
    tab.press("Reset");
    assertThat(page.evaluate("board.advance(40).then(s => s.bounds)"))
        .isEqualTo(Map.of("x", 10, "y", 10, "width", 3, "height", 3));

    page.evaluate("board.play()");
    assertThat(page.locator("output")).hasText(Pattern.compile("generation \\d$"));
    tab.press("Pause");
    assertThat(files.requests()).containsExactly(FOLDER + Release.ELEMENT);
  }

  @Test
  void aStrictAndHostilePageGetsEveryKindOfBoardAndKeepsItsOwnLook() {
    expectError("404");
    blog.publish(
        "blog.css", "body { color: red; font: 40px serif; --text: red } button { display: none }");
    blog.publish("r.rle", "b2o$2o$bo!");
    String html =
        """
        <!doctype html><html lang=es><meta charset=utf-8>
        <meta http-equiv=Content-Security-Policy content="default-src 'self'; script-src 'nonce-n'">
        <script nonce=n src=%1$slifeboard.js></script><script nonce=n src=%1$slifeboard.js></script>
        <link rel=stylesheet href=blog.css><p class=player>Words</p>
        <life-board id=posted theme=dark>#C [[ COLOR BACKGROUND 40 0 60 GPS 60 STOP 6 "Look" ]]<br>
        x = 3, y = 1, rule = LifeHistory<br>3A!</life-board>
        <life-board id=file src=r.rle theme=light zoom=near></life-board>
        <life-board id=lost src=lost.rle></life-board>"""
            .formatted(site);
    Page page = open(desktop().setViewportSize(900, 1400), blog.publish("post.html", html)).page();

    page.locator("#posted").getByLabel("Reproducir").click();
    assertThat(page.locator("#posted [data-readout=generation] dd")).hasText("6");
    assertThat(page.locator("#posted .play")).hasAccessibleName("Reproducir");
    assertThat(colourAt(page.locator("#posted canvas"), 100, 100)).isEqualTo("28003c");
    assertThat(page.locator("#file [role=alert]")).containsText("zoom=«near»");
    assertThat(page.evaluate("file.advance(1103).then(s => s.population)")).isEqualTo(116);
    assertThat(page.locator("#file dd").first()).hasCSS("color", "rgb(20, 32, 43)");
    assertThat(page.locator("#file dd").first()).hasCSS("font-size", "14px");
    assertThat(page.locator("body > p")).hasCSS("display", "block");
    assertThat(page.evaluate("[...document.documentElement.attributes].length + typeof main"))
        .isEqualTo("1undefined");

    assertThat(page.locator("#lost [role=alert]")).containsText("404");
    assertThat((String) page.evaluate("lost.status().catch(e => e.message)")).contains("lost.rle");
    page.evaluate(
        "lost.removeAttribute('src'); lost.textContent = '3o!'; file.setAttribute('zoom', 2)");
    assertThat(page.locator("[role=alert]")).hasCount(0);
    assertThat(
            page.evaluate("lost.load('x = 1, y = 1, rule = B9').catch(() => lost.export('cells'))"))
        .isEqualTo("!Name:\nOOO\n");
    assertThat(page.locator("#lost [role=alert]")).containsText("Línea 1");
  }

  @Test
  void aSelfContainedLinkIsASourceToo() {
    // It carries {"format":1,"kind":"life","pattern":"bo$2bo$3o!"}.
    String link =
        site + "#v1.eJyrVkrLL8pNLFGyMtRRys7MS1GyUsrJTEtV0lEqSCwpSS3KAwok5asYAbFxvqJSLQCGyA8w";
    String html =
        """
        <script src=%slifeboard.js></script><life-board id=whole src=%s></life-board>
        <life-board id=cut src=%2$.60s></life-board>""";
    Page page = open(desktop(), blog.publish("post.html", html.formatted(site, link))).page();
    assertThat(page.evaluate("whole.status().then(s => s.population)")).isEqualTo(5);
    assertThat(page.locator("#whole a")).hasAttribute("href", link);
    assertThat(page.locator("#cut [role=alert]")).containsText("damaged or incomplete");
  }

  @Test
  void ofThirtyBoardsOnlyThoseInViewAreFetchedPaintedAndPlayed() {
    StringBuilder html =
        new StringBuilder("<!doctype html><script src=" + site + "lifeboard.js></script>");
    for (int at = 0; at < 30; at++) {
      blog.publish(at + ".rle", GLIDER);
      html.append("<life-board id=b%d src=%1$d.rle autoplay speed=60></life-board>".formatted(at));
    }
    var window = desktop().setViewportSize(700, 300).setReducedMotion(ReducedMotion.NO_PREFERENCE);
    Page page = open(window, blog.publish("post.html", html.toString())).page();
    awaitPlay(page, "b0");
    page.evaluate("b29.scrollIntoView({block: 'end'})");
    awaitPlay(page, "b29");
    Object left = generation(page, "b0");
    awaitPlay(page, "b29");
    assertThat(generation(page, "b0")).isEqualTo(left);
    assertThat(page.locator("#b0 canvas")).hasAttribute("width", "0");
    assertThat(blog.requests())
        .filteredOn(path -> path.endsWith(".rle"))
        .containsExactly("0.rle", "29.rle");

    page.evaluate("window.gone = b29; gone.replaceWith(b0)");
    awaitPlay(page, "b0");
    assertThat((Integer) generation(page, "b0")).isGreaterThan((Integer) left);
    Object removed = generation(page, "gone");
    awaitPlay(page, "b0");
    assertThat(generation(page, "gone")).isEqualTo(removed);
  }

  @Test
  void theStaticAppSharesByLinkInEveryModeAndAsksNoServer() {
    Tab tab = open(desktop(), site).ready();
    String soup = tab.export("rle");
    tab.press("Share");
    assertThat(tab.field("Link")).hasValue(Pattern.compile("^" + site + "#v1\\..{1500}"));
    assertThat(tab.button("QR code")).isHidden();
    assertThat(open(desktop(), tab.field("Link").inputValue()).ready().export("rle"))
        .isEqualTo(soup);

    tab.press("Close");
    tab.control(AriaRole.LINK, "Battle").click();
    tab.press("Share");
    assertThat(tab.field("Link")).hasValue(Pattern.compile("^" + site + "battle.html#v1"));
    assertThat(files.requests())
        .allMatch(path -> path.startsWith(FOLDER) && !path.contains("api/"));
  }

  @Test
  void anExportedWebPagePlaysItsOwnRuleFromTheDiskWithNoNetwork(@TempDir Path folder) {
    Tab app = open(desktop(), site).ready();
    app.load("#N </title><b>&amp;\n#C </life-board><script>\n" + ScriptPartsTest.TABLE);
    app.press("Export");
    app.control(AriaRole.COMBOBOX, "Format").selectOption("html");
    Path file = folder.resolve("board.html");
    app.page().waitForDownload(() -> app.press("Download")).saveAs(file);
    app.advance(1);

    Page page = profile(desktop().setOffline(true)).newPage();
    page.navigate(file.toUri().toString());
    assertThat(page).hasTitle("</title><b>&amp;");
    new Tab(page).press("Step");
    new Tab(page).shows("generation", "1");
    assertThat(page.evaluate("document.querySelector('life-board').export()"))
        .isEqualTo(app.export("rle"));
  }

  /** The colour so many pixels right of and below the middle of a canvas, in hexadecimal. */
  static String colourAt(Locator canvas, int right, int down) {
    return (String)
        canvas.evaluate(
            """
            (c, [x, y]) => [...c.getContext('2d').getImageData(c.width / 2 + x, c.height / 2 + y, 1, 1).data]
                .slice(0, 3).map(part => part.toString(16).padStart(2, '0')).join('')""",
            List.of(right, down));
  }

  private static Object generation(Page page, String board) {
    return page.evaluate(board + ".status().then(s => s.generation)");
  }

  private static void awaitPlay(Page page, String board) {
    int from = (Integer) generation(page, board);
    Eventually.holds(board + " plays", () -> (Integer) generation(page, board) > from + 5);
  }
}
