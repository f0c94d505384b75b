package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.lifeboard.server.SampleFiles.gzipped;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.lifeboard.server.SampleFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;

class FilesTest extends BrowserTest {
  private static final String GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

  /** A live cell in the dark theme. */
  private static final int ALIVE = 0xFF5EEAD4;

  @Test
  void opensAGzippedFileAndKeepsItsWordsAsText() throws IOException {
    Tab tab = openLife();
    String words = "#N <i>Ñandú</i>\n#O Guy & co\n#C <img src=x onerror=alert(1)>\n";
    choose(tab, "pattern.bin", gzipped((words + GLIDER).getBytes(UTF_8), 1));
    tab.shows("population", "5");
    assertThat(tab.page().locator(".about")).containsText("<i>Ñandú</i>By Guy & co");

    // Loading by script waits for autosave.
    tab.load(tab.export("rle"));
    tab.page().reload();
    tab.ready().press("Comments");
    assertThat(tab.page().locator("pre.comments")).hasText("<img src=x onerror=alert(1)>");
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.press("Close", "Randomise");
    assertThat(tab.page().locator(".about")).isHidden();
  }

  @Test
  void aBadFileIsRefusedAndLeavesTheBoardAlone() throws IOException {
    Tab tab = openLife();
    String before = tab.export("rle");
    choose(tab, "board.txt", "100\n0x1\n110".getBytes(UTF_8));
    assertThat(tab.notices()).containsText("Could not open “board.txt”. Line 2, column 2: “x”");
    choose(tab, "bomb.rle.gz", gzipped(new byte[1_000_000], 201));
    assertThat(tab.notices()).containsText("more than 200 MB");
    choose(tab, "cut.gz", new byte[] {0x1F, (byte) 0x8B, 8, 0});
    assertThat(tab.notices()).containsText("damaged or cut short");
    assertThat(tab.export("rle")).isEqualTo(before);
  }

  @Test
  void opensWhatIsPastedOrDropped() {
    BrowserContext profile = profile(desktop());
    Tab tab = open(profile, "").ready();
    tab.paste("Code: Select all\n  x = 5, y = 1, rule = LifeHistory\n  ABCDE! Nice, eh?");
    tab.shows("population", "3");
    hasRule(tab, "B3/S23History");

    tab.field("Seed").fill("");
    tab.paste("123");
    assertThat(tab.field("Seed")).hasValue("123");

    tab.page()
        .evaluate(
            """
            () => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File(['1000\\n0110\\n1100'], 'class.txt'));
              const drop = new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true});
              document.querySelector('canvas.board').dispatchEvent(drop);
            }""");
    assertThat(tab.notices()).containsText("Opened “class.txt”.");
    assertThat(tab.status("rule")).isEqualTo("B3/S23:P4,3");

    tab.press("Export", "Copy");
    assertThat(tab.page().locator(".outcome")).hasText("Copied to the clipboard.");
    assertThat(tab.page().evaluate("navigator.clipboard.readText()")).isEqualTo(tab.export("rle"));
  }

  @Test
  void aPhoneOpensTextFromABox() {
    Tab tab = open(phone(), "").ready();
    tab.press("Settings", "Open");
    tab.field("Or paste a pattern here").fill("xq4_153");
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.press("Open the text");
    tab.shows("population", "5");
  }

  @Test
  void opensUtf16AndOffersToSwapSymbolsOrOpenWhatIsThere() {
    Tab tab = openLife();
    Locator chooser = tab.page().locator("input[type=file]");
    chooser.setInputFiles(
        new FilePayload(
            "a.txt", "text/plain", "XOXX\r\nXXOX\r\nOOOX".getBytes(StandardCharsets.UTF_16)));
    tab.shows("population", "5");
    tab.press("Swap them");
    tab.shows("population", "7");

    chooser.setInputFiles(
        new FilePayload(
            "b.rle", "text/plain", "x = 3, y = 3\nbo$2bo".getBytes(StandardCharsets.UTF_8)));
    assertThat(tab.notices()).containsText("2 of the 3 rows");
    tab.shows("population", "7");
    tab.press("Open what is there");
    tab.shows("population", "2");
  }

  @Test
  void findsARulesFileOrAsksForItAndOffersGollysReading() throws IOException {
    Tab tab = openLife();
    Locator chooser = tab.page().locator("input[type=file]");
    FilePayload pattern = textFile("dots.rle", SampleFiles.FADE_PATTERN);
    FilePayload rule = textFile("Fade.rule", SampleFiles.FADE_RULE);
    FilePayload life = textFile("glider.rle", GLIDER);

    byte[] zip = SampleFiles.fadeZip();
    choose(tab, "cut.zip", Arrays.copyOf(zip, zip.length / 2));
    assertThat(tab.notices()).containsText("The file is a zip, but is damaged");
    choose(tab, "dots.zip", zip);
    hasRule(tab, "Fade");
    chooser.setInputFiles(life);
    hasRule(tab, "B3/S23");
    chooser.setInputFiles(new FilePayload[] {rule, pattern});
    hasRule(tab, "Fade");
    chooser.setInputFiles(life);
    hasRule(tab, "B3/S23");

    chooser.setInputFiles(pattern);
    assertThat(tab.notices()).containsText("needs its file, “Fade.rule”");
    tab.page()
        .waitForFileChooser(() -> tab.press("Choose the rule’s file"))
        .setFiles(textFile("Other.rule", SampleFiles.FADE_RULE.replace("Fade", "Other")));
    assertThat(tab.notices()).containsText("not the rule that the pattern names");
    tab.page().waitForFileChooser(() -> tab.press("Choose the rule’s file")).setFiles(rule);
    hasRule(tab, "Fade");
    tab.shows("population", "3");

    tab.paste(SampleFiles.FADE_RULE.replace("Fade", "Pasted"));
    hasRule(tab, "Pasted");
    tab.shows("population", "3");
    tab.load(SampleFiles.FADE_PATTERN);
    hasRule(tab, "Fade");

    chooser.setInputFiles(textFile("anti.rle", SampleFiles.ANTI_LIFE));
    hasRule(tab, "B0123478/S01234678:T20,20");
    tab.press("Open it as Golly does");
    hasRule(tab, "B3/S23:T20,20");
  }

  private static FilePayload textFile(String name, String text) {
    return new FilePayload(name, "text/plain", text.getBytes(UTF_8));
  }

  @Test
  void exportSaysWhatAFormatLosesAndDownloadsIt() throws IOException {
    Tab tab = openLife();
    tab.load("#CXRLE Pos=1,1 Gen=7\n#N Glider\nx = 3, y = 3, rule = HighLife:T20,10\nbo$2bo$3o!");
    tab.press("Export");
    format(tab).selectOption("cells");
    assertThat(tab.page().locator(".losses li"))
        .containsText(new String[] {"generation, 7,", "B36/S23:T20,10 is stored in a comment"});
    assertThat(tab.accessibilityViolations()).isEmpty();
    Download file = download(tab);
    assertThat(file.suggestedFilename()).isEqualTo("Glider.cells");
    assertThat(Files.readString(file.path()))
        .isEqualTo("!Name: Glider\n!Rule: B36/S23:T20,10\n!Position: 1,1\n.O.\n..O\nOOO\n");

    format(tab).selectOption("life106");
    assertThat(tab.page().locator(".losses")).containsText("would open under Life");
    assertThat(tab.button("Download")).isHidden();
    assertThat((String) tab.page().evaluate("lifeboard.export('life106').catch(String)"))
        .contains("would run otherwise");
    tab.press("Use it anyway");
    assertThat(Files.readString(download(tab).path()))
        .isEqualTo(tab.page().evaluate("lifeboard.export('life106', {force: true})"))
        .startsWith("#Life 1.06\n2 1");
    format(tab).selectOption("mc");
    format(tab).selectOption("life106");
    tab.press("Use RLE");
    assertThat(tab.page().locator(".losses")).isHidden();

    format(tab).selectOption("npy");
    assertThat(tab.button("Copy")).isHidden();
    byte[] array = Files.readAllBytes(download(tab).path());
    assertThat(array).hasSize(128 + 20 * 10).startsWith(0x93, 'N', 'U', 'M', 'P', 'Y');
    assertThat(tab.page().evaluate("lifeboard.export('npy').then(bytes => bytes[0])"))
        .isEqualTo(0x93);
    tab.press("Close");
    choose(tab, "glider.npy", array);
    assertThat(tab.notices()).containsText("Opened “glider.npy”.");
    assertThat(tab.status("rule")).isEqualTo("B3/S23:P20,10");
    tab.shows("population", "5");
  }

  @Test
  void exportsFiguresAndFilmsWithoutMovingTheBoard() throws IOException {
    Tab tab = openLife();
    tab.load(GLIDER);
    tab.press("Export");
    format(tab).selectOption("png");
    Locator facts = tab.page().locator(".picture .facts");
    assertThat(facts).hasText("161 × 161 px");
    BufferedImage picture = ImageIO.read(download(tab).path().toFile());
    assertThat(cellsOf(picture)).isEqualTo(".....|..O..|...O.|.OOO.|.....|");
    tab.field("Generations").fill("4-0");
    assertThat(tab.page().locator("dialog[open] .problem")).containsText("“4-0” is not a choice");
    tab.field("Generations").fill("0-2");
    tab.field("Size in pixels").fill("900");
    assertThat(ImageIO.read(download(tab).path().toFile()).getWidth()).isEqualTo(900);

    format(tab).selectOption("svg");
    assertThat(Files.readString(download(tab).path())).contains("fill=\"#000000\"", ">2</text>");

    format(tab).selectOption("gif");
    assertThat(facts).containsText("A loop of period 4");
    tab.page().getByText("Size, length and speed").click();
    tab.field("Size in pixels").fill("");
    ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(download(tab).path().toFile())) {
      gif.setInput(in);
      assertThat(gif.getNumImages(true)).isEqualTo(4);
    }

    format(tab).selectOption("video");
    tab.field("Frames").fill("5");
    tab.field("Generations a frame").fill("4");
    tab.field("Frames a second").fill("10");
    tab.field("Size in pixels").fill("320");
    String played =
        """
        bytes => new Promise(done => {
          const video = document.createElement('video');
          video.onloadeddata = video.onerror = () => done(video.videoWidth);
          video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(bytes), c => c.charCodeAt(0))]));
        })""";
    String video = Base64.getEncoder().encodeToString(Files.readAllBytes(download(tab).path()));
    assertThat(tab.page().evaluate(played, video)).isEqualTo(320);
    assertThat(tab.status("generation")).isEqualTo("0");
  }

  @Test
  void choosesTheOtherGridsInThePage() {
    Tab tab = openLife();
    tab.page().getByText("More shapes").click();
    tab.field("Shift top and bottom").fill("-7");
    tab.page().keyboard().press("Enter");
    hasRule(tab, "B3/S23:T160-7,110");
    Locator shape = tab.control(AriaRole.COMBOBOX, "Shape");
    shape.selectOption("kleinTop");
    tab.control(AriaRole.CHECKBOX, "Shift the twist by one cell").click();
    hasRule(tab, "B3/S23:K160*+1,110");
    shape.selectOption("cross");
    hasRule(tab, "B3/S23:C160,110");

    shape.selectOption("tubeAcross");
    hasRule(tab, "B3/S23:T0,110");

    tab.load("x = 1, y = 9, rule = B3/S23:T3,9\no8$o!");
    shape.selectOption("sphere");
    tab.press("Cut them off");
    hasRule(tab, "B3/S23:S3");
  }

  private static void hasRule(Tab tab, String rule) {
    tab.page().waitForCondition(() -> tab.status("rule").equals(rule));
  }

  private static void choose(Tab tab, String name, byte[] content) {
    tab.page()
        .waitForFileChooser(() -> tab.press("Open"))
        .setFiles(new FilePayload(name, "application/octet-stream", content));
  }

  private static Locator format(Tab tab) {
    return tab.control(AriaRole.COMBOBOX, "Format");
  }

  private static Download download(Tab tab) {
    return tab.page().waitForDownload(() -> tab.press("Download"));
  }

  /** Reads a picture of 32-pixel cells back as rows. */
  private static String cellsOf(BufferedImage picture) {
    StringBuilder rows = new StringBuilder();
    for (int y = 16; y < picture.getHeight(); y += 32) {
      for (int x = 16; x < picture.getWidth(); x += 32) {
        rows.append(picture.getRGB(x, y) == ALIVE ? 'O' : '.');
      }
      rows.append('|');
    }
    return rows.toString();
  }
}
