package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.SampleFiles;
import dev.lifeboard.server.ServerProcess;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PatternCommandsTest {
  private static final String GLIDER = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n";

  private final Locale usualLocale = Locale.getDefault();

  @TempDir Path folder;

  private record Result(int code, String out, String err) {}

  @BeforeEach
  void speakEnglish() {
    Locale.setDefault(Locale.UK);
  }

  @AfterEach
  void restoreLocale() {
    Locale.setDefault(usualLocale);
  }

  /** An argument that starts with @ is a file in the test's folder. */
  private Result lifeboard(String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String prefix = folder + folder.getFileSystem().getSeparator();
    String[] args =
        Stream.of(line.split(" ")).map(arg -> arg.replace("@", prefix)).toArray(String[]::new);
    int code = Main.run(new PrintWriter(out), new PrintWriter(err), args);
    return new Result(code, out.toString().replace(prefix, ""), err.toString().replace(prefix, ""));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void runGivesALineOfJsonForEachFileAndGoesOnPastABadOne() throws IOException {
    write("glider", GLIDER);
    write("bad", "100\n01");
    write("empty", "x = 2, y = 1, rule = B3/S23:T1,1\nbo!");
    Result result = lifeboard("run --json --gens 2^70 @glider @bad @missing @empty");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.out().replace('"', '\'').lines())
        .containsExactly(
            "{'file':'glider','rule':'B3/S23','generation':1180591620717411303424,'population':5,"
                + "'bounds':{'x':295147905179352825856,'y':295147905179352825856,"
                + "'width':3,'height':3},'warnings':[]}",
            "{'file':'bad','error':'Line 2, column 3: "
                + "This row’s length is 2, but the first row’s is 3.'}",
            "{'file':'missing','error':'The file cannot be read: there is no such file or folder.'}",
            "{'file':'empty','rule':'B3/S23:T1,1','generation':1180591620717411303424,"
                + "'population':0,'bounds':null,"
                + "'warnings':['Cells outside the grid were dropped: 1.']}");
  }

  @Test
  void runWritesItsResultUnderAnotherRuleAndGrid() throws IOException {
    write("glider", GLIDER);
    Result result = lifeboard("run --gens 4 --rule HighLife:T20,20 --out - @glider");
    assertThat(result.out())
        .isEqualTo(
            "#CXRLE Pos=1,1 Gen=4\n#N Glider\nx = 3, y = 3, rule = B36/S23:T20,20\nbo$2bo$3o!\n");
    assertThat(result.err()).contains("generation 4, population 5, 3 by 3 at (1, 1)");
    assertThat(lifeboard("run --edges wall @glider").out()).contains("B3/S23:P23,23");
    assertThat(lifeboard("run --edges K3*,3 @glider").out()).contains("5, 3 by 3 at (-1, -1)");
    for (String small : new String[] {"run --edges T2,9 @glider", "soup --rule Life:T2,9"}) {
      Result refused = lifeboard(small);
      assertThat(refused.code()).isOne();
      assertThat(refused.out()).isEmpty();
      assertThat(refused.err()).contains("cells wide and", "does not fit the field T2,9");
    }
  }

  @Test
  void badUsageIsTwoAndBadInputIsOne() throws IOException {
    write("glider", GLIDER);
    for (String usage :
        List.of(
            "run",
            "run --gens -1 @glider",
            "run --out @a.rle @glider @glider",
            "convert @glider @a.doc",
            "play --delay -1 @glider")) {
      assertThat(lifeboard(usage).code()).as(usage).isEqualTo(2);
    }
    for (String input :
        List.of(
            "run --rule B9/S @glider",
            "play --edges round @glider",
            "play @",
            "convert @glider @no/a.mc")) {
      Result result = lifeboard(input);
      assertThat(result.code()).as(input).isEqualTo(1);
      assertThat(result.err().lines()).as(input).hasSize(1);
    }
  }

  @Test
  void playPrintsGenerationsPlainlyWhenNotOnATerminal() throws IOException {
    write("board.txt", "010\n010\n010\n");
    assertThat(lifeboard("play --gens 1 @board.txt").out())
        .isEqualTo("___|X|___\n___|X|___\n___|X|___\n\n_________\n|X||X||X|\n_________\n");
    assertThat(lifeboard("play --gens 1 --style blocks --edges torus @board.txt").out())
        .isEqualTo(" █ \n ▀ \n\n███\n▀▀▀\n");
    assertThat(lifeboard("play ../board.txt").out().split("\n\n")).hasSize(11);
  }

  @Test
  void convertGoesByExtensionAndSaysWhatIsLost() throws IOException {
    write("in", "x = 3, y = 3, rule = HighLife\nbo$2bo$3o!");
    assertThat(lifeboard("convert @in @a.MC.gz")).isEqualTo(new Result(0, "", ""));
    assertThat(Files.readAllBytes(folder.resolve("a.MC.gz"))).startsWith(0x1F, 0x8B);
    assertThat(lifeboard("convert @a.MC.gz @b.cells").err())
        .contains("B36/S23 is stored in a comment");
    assertThat(folder.resolve("b.cells")).hasContent("!Name:\n!Rule: B36/S23\n.O.\n..O\nOOO\n");
  }

  @Test
  void convertDrawsPicturesStripsAndLoops() throws IOException {
    write("in", GLIDER);
    lifeboard("convert @in @plain.png");
    BufferedImage plain = ImageIO.read(folder.resolve("plain.png").toFile());
    assertThat(plain.getRGB(80, 48) & 0xFFFFFF).isEqualTo(0x5EEAD4);
    assertThat(plain.getRGB(48, 48) & 0xFFFFFF).isNotEqualTo(0x5EEAD4);

    assertThat(lifeboard("convert @in @strip.png --generations 0-3 --size 600 --colours print"))
        .isEqualTo(new Result(0, "", ""));
    BufferedImage strip = ImageIO.read(folder.resolve("strip.png").toFile());
    assertThat(strip.getWidth()).isEqualTo(600);
    // The generations are written along the bottom.
    assertThat(Arrays.stream(strip.getRGB(0, strip.getHeight() - 30, 600, 25, null, 0, 600)))
        .anyMatch(pixel -> (pixel & 0xFF) < 80);

    assertThat(lifeboard("convert @in - --format svg --area -1,0,3,1 --no-grid --cell 10").out())
        .contains(
            "viewBox=\"0 0 30 10\"",
            "<title>Glider</title>",
            "fill=\"#000000\" d=\"M20 0H30V10H20z\"");

    assertThat(lifeboard("convert @in @loop.gif")).isEqualTo(new Result(0, "", ""));
    try (ImageInputStream in =
        ImageIO.createImageInputStream(folder.resolve("loop.gif").toFile())) {
      ImageReader gif = ImageIO.getImageReaders(in).next();
      gif.setInput(in);
      assertThat(gif.getNumImages(true)).isEqualTo(4);
    }
    write("dies", "2o!");
    assertThat(lifeboard("convert @dies @run.gif").err()).contains("No period was found");
  }

  @Test
  void pictureFlagsThatAreWrongOrWouldDoNothingAreRefused() throws IOException {
    write("in", GLIDER);
    assertThat(lifeboard("convert @in @a.rle --generations 5").err())
        .contains("--generations applies only to these formats: png, svg, gif");
    assertThat(lifeboard("convert @in @a.png --frames 5").err()).contains("formats: gif");
    assertThat(lifeboard("convert @in @a.png --area 1,2,3").err()).contains("X,Y,WIDTH,HEIGHT");
    assertThat(lifeboard("convert @in @a.png --colours pink").err())
        .contains("print, light or dark");
    assertThat(lifeboard("convert @in @a.gif --size 2049").err()).contains("16 to 2048");
    assertThat(lifeboard("convert @in @a.gif --generations 0-4").err()).contains("--frames");
    assertThat(folder.toFile().list()).containsExactly("in");
  }

  @Test
  void aFailedConversionLeavesTheOldFileAndNothingElse() throws IOException {
    write("wide", "o99999bo!");
    write("out.cells", "precious");
    assertThat(lifeboard("convert --force @wide @out.cells").err()).contains("too large");
    assertThat(folder.resolve("out.cells")).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("wide", "out.cells");
  }

  @Test
  void replacesAFileOnlyWhenForced() throws IOException {
    write("a.rle", GLIDER);
    write("b.rle", "precious");
    for (String command : List.of("convert @a.rle @b.rle", "run --out @b.rle @a.rle")) {
      assertThat(lifeboard(command))
          .returns(1, Result::code)
          .extracting(Result::err)
          .asString()
          .contains("b.rle", "--force");
      assertThat(folder.resolve("b.rle")).hasContent("precious");
    }
    assertThat(lifeboard("convert --force @a.rle @b.rle").code()).isZero();
    assertThat(folder.resolve("b.rle")).content().endsWith("bo$2bo$3o!\n");
  }

  @Test
  void writesAFormatThatChangesTheRunOnlyWhenForced() throws IOException {
    write("high", "x = 3, y = 3, rule = HighLife\nbo$2bo$3o!");
    write("brain", "x = 2, y = 2, rule = /2/3\n2A$2B!");
    for (String files : List.of("@high @a.lif", "@brain @b.cells", "@brain @c.txt")) {
      Result refused = lifeboard("convert " + files);
      assertThat(refused.code()).isOne();
      assertThat(refused.err()).contains("cannot be stored", "--force");
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("high", "brain");
    assertThat(lifeboard("convert --force @high @a.lif"))
        .returns(0, Result::code)
        .extracting(Result::err)
        .asString()
        .contains("warning", "B36/S23");
  }

  @Test
  void aCutOffFileAndAGuessedSymbolEachHaveAFlag() throws IOException {
    write("cut", "x = 3, y = 3\nbo$2b");
    write("picture", "XOXX\nXXOX\nOOOX");
    assertThat(lifeboard("convert @cut -"))
        .returns("", Result::out)
        .extracting(Result::err)
        .asString()
        .contains("2 of the 3 rows", "--partial");
    assertThat(lifeboard("run --partial @cut").out()).contains("population 1");
    assertThat(lifeboard("run @picture").err()).contains("“O” was taken as alive", "--swap");
    assertThat(lifeboard("run --swap @picture").out()).contains("population 7");
  }

  /** The figure of 11 is Golly's. */
  @Test
  void namesBothReadingsOfB0WithS8AndTakesGollysWhenAsked() throws IOException {
    write("anti", SampleFiles.ANTI_LIFE);
    Result literal = lifeboard("run --gens 10 @anti");
    assertThat(literal.out()).contains("population 400");
    assertThat(literal.err()).contains("two ways", "B3/S23", "--golly-b0");
    assertThat(lifeboard("run --gens 10 --golly-b0 @anti").out()).contains("population 11,");
    assertThat(lifeboard("run --edges infinite @anti").err()).isEmpty();
  }

  @Test
  void findsARulesFileBesideThePatternOrInANamedFolder() throws IOException {
    Files.createDirectory(folder.resolve("rules"));
    write("rules/Fade.rule", SampleFiles.FADE_RULE);
    write("rules/dots", SampleFiles.FADE_PATTERN);
    write("dots", SampleFiles.FADE_PATTERN);
    write("glider", GLIDER);
    assertThat(lifeboard("run @dots").err()).contains("“Fade.rule”", "--rules");
    for (String files : List.of("@rules/dots", "--rules @ --rules @rules @dots")) {
      assertThat(lifeboard("run --json --gens 1 " + files).out()).contains("\"states\":{\"2\":3}");
    }
    assertThat(lifeboard("run --rules @rules --rule Fade @glider").out()).contains("Fade,");
    assertThat(lifeboard("convert --rules @rules @dots -").out()).contains("@RULE Fade");
    assertThat(lifeboard("run --rules @glider @dots").err()).contains("takes a folder");
  }

  @Test
  void aRulesNameIsNeverAPath() throws IOException {
    Files.createDirectory(folder.resolve("in"));
    write("Fade.rule", SampleFiles.FADE_RULE);
    for (String name : List.of("../Fade", "..\\Fade", folder.resolve("Fade").toString())) {
      write("in/dots", SampleFiles.FADE_PATTERN.replace("Fade", name));
      assertThat(lifeboard("run @in/dots").code()).as(name).isOne();
    }
  }

  @Test
  void opensAZipOfAPatternAndItsRuleUnlessItIsDamagedOrTooLarge() throws IOException {
    byte[] zip = SampleFiles.fadeZip();
    Files.write(folder.resolve("in"), zip);
    assertThat(lifeboard("run @in").out()).contains("Fade, generation 0, population 3");
    Files.write(folder.resolve("in"), Arrays.copyOf(zip, zip.length / 2));
    assertThat(lifeboard("run @in").err()).contains("is a zip, but is damaged");

    // The directory at the end states a member's size 24 bytes into its entry.
    int size = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2") + 24;
    ByteBuffer misstated = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
    Files.write(folder.resolve("in"), misstated.putInt(size, 200_000_001).array());
    assertThat(lifeboard("run @in").err()).contains("more than 200 MB");
    Files.write(folder.resolve("in"), misstated.putInt(size, 20).array());
    assertThat(lifeboard("run @in").err()).contains("is a zip, but is damaged");
  }

  @Test
  void readsUtf16WithItsByteOrderMark() throws IOException {
    for (Charset charset :
        List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE, StandardCharsets.UTF_8)) {
      Files.writeString(folder.resolve("in"), "\uFEFFAño\r\n0\t1\r\n1\t1\r\n", charset);
      assertThat(lifeboard("convert @in -").out()).contains("#N Año", "bo$2o!");
    }
  }

  @Test
  void sendsNoControlCodeToTheTerminal() throws IOException {
    write("a\033[2J", "#C one\u009B2J\n" + GLIDER);
    for (String command : List.of("run", "run --json", "identify", "convert @x -", "run --out -")) {
      Result result = lifeboard(command + " @a\033[2J");
      assertThat(result.out() + result.err())
          .as(command)
          .isNotEmpty()
          .doesNotContain("\033", "\u009B");
    }
    assertThat(StatusJson.printable("\"\u009B\"")).isEqualTo("\"\\u009b\"");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFailedWriteIsAnError() throws IOException, InterruptedException {
    write("glider", GLIDER);
    Process full =
        ServerProcess.command(folder, "convert", "glider", "-")
            .redirectOutput(new File("/dev/full"))
            .start();
    assertThat(full.errorReader().readLine()).contains("could not be written", "No space left");
    assertThat(full.waitFor()).isOne();
  }

  @Test
  void refusesAGzipBombAndADamagedArchive() throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("piece")))) {
      out.write(new byte[10_000_000]);
    }
    byte[] piece = Files.readAllBytes(folder.resolve("piece"));
    try (OutputStream out = Files.newOutputStream(folder.resolve("bomb"))) {
      for (int count = 0; count < 400; count++) {
        out.write(piece);
      }
    }
    Files.write(folder.resolve("cut"), Arrays.copyOf(piece, 100));
    assertThat(lifeboard("run @bomb").err()).contains("more than 200 MB");
    assertThat(lifeboard("run @cut").err()).contains("damaged or cut short");
  }
}
