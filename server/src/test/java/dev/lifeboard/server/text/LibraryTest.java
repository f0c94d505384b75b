package dev.lifeboard.server.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.StateStyle;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.NamedRule;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.server.console.TimeBudget;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs every pattern of the library, and checks that it does what the library says. */
class LibraryTest {
  /** These fill an area with no mechanism that repeats. */
  private static final List<String> IRREGULAR = List.of("coral-ring", "lwod-quadrant");

  private final UniverseFactory universes = JvmUniverseFactory.create();
  private final Analyser analyser = new Analyser(universes);
  private final ToolkitChecks toolkit = new ToolkitChecks(universes, analyser);
  private final List<JsonNode> entries = new ArrayList<>();

  LibraryTest() throws IOException {
    read("patterns").forEach(entries::add);
  }

  private static JsonNode read(String name) throws IOException {
    return new ObjectMapper().readTree(PackedFiles.under("static/library").get(name + ".json"));
  }

  private List<String> each(String field) {
    return entries.stream().map(entry -> entry.path(field).asText("B3/S23")).toList();
  }

  @Test
  void thereAreEnoughPatternsOfEveryGroupAndForEveryNamedRule() {
    assertThat(each("id")).hasSizeGreaterThanOrEqualTo(80).doesNotHaveDuplicates();
    assertThat(entries)
        .filteredOn(entry -> entry.has("key"))
        .map(entry -> entry.get("key"))
        .doesNotHaveDuplicates();
    assertThat(each("group"))
        .containsOnly(
            "still",
            "oscillator",
            "spaceship",
            "methuselah",
            "gun",
            "puffer",
            "growth",
            "rules",
            "states",
            "toolkit",
            "collision");
    assertThat(each("rule")).containsAll(NamedRule.ALL.stream().map(NamedRule::spelling).toList());
  }

  @Test
  void everyPatternHasANameAndADescriptionInEveryLanguage() throws IOException {
    for (String language : Messages.LANGUAGES) {
      JsonNode texts = read(language);
      assertThat(texts.fieldNames()).toIterable().containsExactlyElementsOf(each("id"));
      for (JsonNode text : texts) {
        assertThat(text).hasSize(2).allSatisfy(part -> assertThat(part.textValue()).isNotBlank());
      }
    }
  }

  @TestFactory
  Stream<DynamicTest> everyPatternDoesWhatIsSaidOfIt() {
    return entries.stream()
        .map(entry -> DynamicTest.dynamicTest(entry.get("id").asText(), () -> check(entry)));
  }

  /** Over 24 generations, each gate is fed every pair of inputs once. */
  @ParameterizedTest
  @CsvSource({
    "wire-or, 3, 2, 2",
    "wire-xor, 2, 2, 2",
    "wire-and-not, 1, 0, 2",
    "wire-diodes, 3, 3, 0"
  })
  void circuitsPassTheElectronsThatTheyShould(String id, int both, int upper, int lower) {
    JsonNode entry = entry(id);
    String rows = entry.get("cells").asText();
    int middle = 0;
    for (int row = 0; row < rows.split("/").length / 2; row++) {
      middle = rows.indexOf('/', middle + 1);
    }
    String above = rows.substring(0, middle);
    String below = rows.substring(middle);
    assertThat(electronsOut(boardOf(entry, rows))).isEqualTo(both);
    assertThat(electronsOut(boardOf(entry, above + below.replaceAll("[OB]", "C"))))
        .isEqualTo(upper);
    assertThat(electronsOut(boardOf(entry, above.replaceAll("[OB]", "C") + below)))
        .isEqualTo(lower);
  }

  /** How many heads reach the right edge in 24 generations, once the circuit has settled. */
  private int electronsOut(Board circuit) {
    Box box = circuit.cells().bounds();
    int heads = 0;
    for (int generation = 48; generation < 72; generation++) {
      Pattern edge =
          part(after(circuit, generation), box.width().intValue() - 1, 1, box.height().intValue());
      heads += edge.limitedTo(2).population().intValue();
    }
    return heads;
  }

  /** As in Langton's paper, the daughter stands 11 cells to the right after 151 generations. */
  @Test
  void theLoopCopiesItself() {
    JsonNode entry = entry("langtons-loop");
    Board loop = boardOf(entry, entry.get("cells").asText());
    assertThat(part(after(loop, 151), 11, 15, 10)).isEqualTo(part(loop, 0, 15, 10));
  }

  /** The cells of a rectangle whose top is row 0, moved to the origin. */
  private static Pattern part(Board board, int left, int width, int height) {
    Topology field = Topology.wall(width, height);
    return board.cells().translated(field.left() - left, field.top()).croppedTo(field);
  }

  /** The numbers are those of the Life Lexicon's table. */
  @ParameterizedTest
  @CsvSource({"90, 38, 11", "180, 33, 17"})
  void everyTwoGliderCollisionIsThereOnce(int angle, int all, int vanishing) {
    List<JsonNode> found =
        entries.stream().filter(entry -> entry.path("meets").asInt() == angle).toList();
    assertThat(found.stream().map(entry -> toolkit.moment(cellsOf(entry))))
        .hasSize(all)
        .doesNotHaveDuplicates();
    assertThat(found).filteredOn(entry -> entry.get("leaves").isEmpty()).hasSize(vanishing);
  }

  private static Pattern cellsOf(JsonNode entry) {
    return boardOf(entry, entry.get("cells").asText()).cells();
  }

  private JsonNode entry(String id) {
    return entries.get(each("id").indexOf(id));
  }

  private static Board boardOf(JsonNode entry, String rows) {
    String header = "x = 0, y = 0, rule = " + entry.path("rule").asText("B3/S23") + "\n";
    return PatternReader.read(header + rows.replace('O', 'A').replace('/', '$') + "!").board();
  }

  /** The library lists patterns without their rules' code, so it has copies of the colours. */
  private void checkThumbnail(JsonNode entry, Board board) {
    List<StateStyle> styles = board.rule().styles();
    String[] colours = entry.path("colours").asText().split(" ", -1);
    for (int state = 1; state < styles.size(); state++) {
      assertThat(colours[Math.min(state, colours.length) - 1])
          .isEqualTo("%06x".formatted(styles.get(state).colour()));
    }
    if (entry.has("picture")) {
      Pattern later = after(board, entry.get("pictured").asInt()).cells();
      assertThat(later.translated(later.bounds().x().negate(), later.bounds().y().negate()))
          .isEqualTo(boardOf(entry, entry.get("picture").asText()).cells());
    }
  }

  private void check(JsonNode entry) {
    Board board = boardOf(entry, entry.get("cells").asText());
    checkThumbnail(entry, board);
    if (entry.has("input")) {
      toolkit.checkDevice(entry, board.cells());
      return;
    }
    if (entry.has("meets")) {
      toolkit.checkCollision(
          entry,
          board.cells(),
          entry.has("makes") ? cellsOf(entry(entry.get("makes").asText())) : null);
      return;
    }
    if (entry.has("reaches")) {
      assertThat(population(after(board, entry.get("at").asInt())))
          .isEqualTo(entry.get("reaches").asInt());
      return;
    }
    int period = entry.path("period").asInt();
    boolean irregular = entry.has("copies") || IRREGULAR.contains(entry.get("id").asText());
    Identification found =
        analyser.identify(board, irregular ? RunLimit.upTo(400) : RunLimit.USUAL, done -> {});
    // What is identified through marks has the name of the plain pattern.
    if (!entry.get("group").asText().equals("states")) {
      assertThat(found.key()).isEqualTo(entry.get("key").asText());
    }
    if (entry.has("gain")) {
      checkGain(board, period, entry.get("gain").asInt());
      assertThat(found.kind()).isEqualTo(sortOfGrowth(entry));
      assertThat(found.motion().period()).isEqualTo(period);
    } else if (entry.has("quadratic")) {
      assertThat(found.kind()).isEqualTo(irregular ? Kind.UNKNOWN : Kind.QUADRATIC);
      Board earlier = after(board, 512);
      assertThat(population(after(earlier, 512)) / population(earlier)).isBetween(3.0, 4.5);
    } else if (entry.has("copies")) {
      assertThat(found.kind()).isEqualTo(Kind.UNKNOWN);
      checkCopies(board.cells(), after(board, period).cells(), entry.get("copies").asInt());
    } else if (entry.has("lifespan") || entry.has("dies")) {
      assertThat(found.kind()).isEqualTo(entry.has("dies") ? Kind.DIES : Kind.SETTLES);
      assertThat(found.generation())
          .isEqualTo(entry.get(entry.has("dies") ? "dies" : "lifespan").asInt());
    } else if (period > 0) {
      if (board.rule().withoutMarks().states() == 2) {
        assertThat(found.apgcode()).isNotNull();
      }
      assertThat(found.motion().period()).isEqualTo(period);
      assertThat(found.motion().moves() ? found.motion().speed() : "")
          .isEqualTo(entry.path("speed").asText());
    } else {
      fail("The entry states nothing to check");
    }
  }

  /** The butterfly gun flies, and so is a rake in all but name. */
  private static Kind sortOfGrowth(JsonNode entry) {
    String id = entry.get("id").asText();
    if (id.endsWith("rake") || id.equals("brain-butterfly-gun")) {
      return Kind.RAKE;
    }
    return id.endsWith("gun") || entry.get("group").asText().equals("gun") ? Kind.GUN : Kind.PUFFER;
  }

  /**
   * Three periods at a time, as a trail may hold pulsars. The dirtiest trail settles by 6,000, and
   * the ant by 10,000.
   */
  private void checkGain(Board board, int period, int gain) {
    Board now = after(board, population(board) == 1 ? 10_000 : period > 130 ? 6000 : 600);
    for (int round = 0; round < 2; round++) {
      Board later = after(now, 3 * period);
      assertThat(population(later) - population(now)).isPositive().isEqualTo(3.0 * gain);
      now = later;
    }
  }

  private static void checkCopies(Pattern original, Pattern later, int copies) {
    assertThat(later.population().intValue()).isEqualTo(copies * original.population().intValue());
    Box box = later.bounds();
    Pattern rest = later;
    for (int at = 0; at < box.width().intValue() * box.height().intValue(); at++) {
      int x = box.x().intValue() + at % box.width().intValue();
      int y = box.y().intValue() + at / box.width().intValue();
      Pattern copy = original.translated(x, y);
      rest = copy.minus(later).isEmpty() ? rest.minus(copy) : rest;
    }
    assertThat(rest).isEqualTo(Pattern.EMPTY);
  }

  private Board after(Board board, int generations) {
    InteractiveUniverse universe = universes.open(board);
    universe.advance(BigInteger.valueOf(generations), new TimeBudget(Double.MAX_VALUE));
    return universe.snapshot();
  }

  private static double population(Board board) {
    return board.cells().population().doubleValue();
  }
}
