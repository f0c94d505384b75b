package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.TestServer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkActionsTest extends BrowserTest {
  private static final String TITLE = "\"><img src=x> & co";

  @Test
  void theQrCodeOnScreenScansAsTheLinkAndTheSnippetKeepsTheTitleAsText() throws Exception {
    Tab tab = openLife();
    tab.load(Api.GLIDER);
    tab.press("Share", "QR code");
    assertThat(scan(tab)).isEqualTo(tab.field("Link").inputValue());
    assertThat(tab.accessibilityViolations()).isEmpty();

    tab.field("Title").fill(TITLE);
    tab.press("Add title", "Embed");
    assertThat(tab.field("HTML for your page")).hasValue(Pattern.compile("co\""));
    Object frame =
        tab.page()
            .evaluate(
                """
                html => {
                  const nodes = new DOMParser().parseFromString(html.replace(/ style=".*"/, ''), 'text/html').body.childNodes;
                  return [nodes.length, nodes[0].src, nodes[0].title];
                }""",
                tab.field("HTML for your page").inputValue());
    assertThat(frame)
        .isEqualTo(List.of(1, tab.field("Link").inputValue().replace("/b/", "/embed/"), TITLE));
  }

  /** A headless browser has no share sheet, so this one only notes what it is handed. */
  @Test
  void onAPhoneSendHandsTheLinkToTheShareSheet() {
    BrowserContext profile = profile(phone());
    profile.addInitScript("navigator.share = async what => { window.sent = what; }");
    Tab tab = open(profile, "").ready();
    tab.press("Share", "Send…");
    assertThat(tab.page().evaluate("sent.url")).isEqualTo(tab.field("Link").inputValue());
  }

  @Test
  void whenTheDiskIsFullThePageKeepsTheBoardAndOffersTheFile(@TempDir Path folder)
      throws IOException {
    expectError("503");
    try (var server =
        TestServer.start(
            "--db", "jdbc:sqlite:" + folder.resolve("full.db") + "?max_page_count=24")) {
      Tab tab = open(desktop(), server.url()).ready();
      tab.load("x = 0, y = 0\n" + ("ob".repeat(200) + "$").repeat(200) + "!");
      tab.press("Share");
      assertThat(tab.page().getByText("cannot use its storage")).isVisible();
      var file = tab.page().waitForDownload(() -> tab.press("Download RLE"));
      assertThat(Files.readString(file.path())).isEqualTo(tab.export("rle"));
      tab.shows("population", "40,000");
    }
  }

  private static String scan(Tab tab) throws IOException, ReaderException {
    Locator code = tab.control(AriaRole.IMG, "QR code of the link");
    code.evaluate("picture => picture.decode()");
    BufferedImage seen = ImageIO.read(new ByteArrayInputStream(code.screenshot()));
    int width = seen.getWidth();
    int[] pixels = seen.getRGB(0, 0, width, seen.getHeight(), null, 0, width);
    var light = new RGBLuminanceSource(width, seen.getHeight(), pixels);
    return new QRCodeReader().decode(new BinaryBitmap(new HybridBinarizer(light))).getText();
  }
}
