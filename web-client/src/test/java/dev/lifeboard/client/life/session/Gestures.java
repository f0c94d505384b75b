package dev.lifeboard.client.life.session;

import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.TickingBudget;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;

/** Does to a session, at random from a seed, what a person might. Runs are cut into odd slices. */
final class Gestures {
  private static final List<String> RULES =
      List.of("B3/S23", "B36/S23", "B3/S12", "23/3/5", "B2-a/S12");

  final Random random;
  final LifeSession session;
  private final TickingBudget budget;

  Gestures(int seed) {
    random = new Random(seed * 7919L + 1);
    budget = new TickingBudget(seed, 3);
    session = Sessions.empty(budget::millis);
    session.open(PatternFile.of(anyBoard()), Origin.PATTERN);
    session.history().endGesture();
  }

  Board board() {
    return session.board().snapshot();
  }

  /** Lets whatever was begun come to its end, as the worker does after a command. */
  void finish() {
    session.history().endGesture();
    while (session.player().slice(budget) == 0) {}
  }

  void run(int generations) {
    session.player().jump(BigInteger.valueOf(generations), problem -> {});
    finish();
  }

  /** Any change that keeps the run going. */
  void edit() {
    SelectionEditor editor = session.editor();
    editor.select(anyBox());
    try {
      switch (random.nextInt(10)) {
        case 0 -> editor.clear();
        case 1 -> editor.invert();
        case 2 -> editor.randomise(new Start.Seeded(random.nextInt(), 40, ""));
        case 3 -> editor.move(offset(), offset());
        case 4 -> editor.turn(List.of(Transform.values()).get(random.nextInt(4)));
        case 5 ->
            editor.paste(
                editor.copy().at(offset(), offset()),
                anyRule(),
                Ordinals.in(PasteMode.values(), random.nextInt(PasteMode.values().length)));
        case 6 -> session.setRule(anyRule());
        case 7 -> session.setField(anyField());
        default -> session.paint(Pattern.filled(anyBox()), random.nextInt(2));
      }
    } catch (InputException offTheField) {
      // A refusal is one of the things that happen to people.
    }
    finish();
  }

  /** Any change at all. */
  void anything() {
    switch (random.nextInt(12)) {
      case 0 -> session.clear();
      case 1 -> session.randomise(random.nextInt(1000));
      case 2 -> session.open(PatternFile.of(anyBoard()), Origin.PATTERN);
      case 3 -> session.reset();
      case 4 -> session.step();
      case 5 -> run(1 + random.nextInt(40));
      case 6 -> session.history().seekBy(offset());
      default -> edit();
    }
    finish();
  }

  Box anyBox() {
    return Box.of(
        -random.nextInt(9), -random.nextInt(9), 9 + random.nextInt(9), 9 + random.nextInt(9));
  }

  private Board anyBoard() {
    Rule rule = anyRule();
    Pattern cells = BackendContract.scatter(random, 16, 16, rule.states());
    return new Board(rule, anyField(), BigInteger.valueOf(random.nextInt(2) * 70L), cells);
  }

  private Rule anyRule() {
    return RuleParser.parse(RULES.get(random.nextInt(RULES.size())));
  }

  private Topology anyField() {
    Size size = new Size(16 + random.nextInt(30), 16 + random.nextInt(30));
    var edges = List.of(Topology.Kind.TORUS, Topology.Kind.WALL, Topology.Kind.INFINITE);
    return new Topology(edges.get(random.nextInt(3)), size.width(), size.height(), 0, 0);
  }

  private BigInteger offset() {
    return BigInteger.valueOf(random.nextInt(25) - 12);
  }
}
