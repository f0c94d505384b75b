package dev.lifeboard.engine.match3;

import dev.lifeboard.engine.match3.Step.Action;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;

/** Turns a deal or a move into the steps that a page shows one after another. */
final class TurnSteps {
  private final List<Step> steps = new ArrayList<>();
  private final boolean scoring;
  private int depth;

  private TurnSteps(Step first) {
    steps.add(first);
    scoring = first.action() != Action.GENERATE;
  }

  static Step generate(Grid grid, boolean own) {
    int size = grid.size();
    List<Position> origins = inPlace(size);
    origins.replaceAll(position -> position.plus(-size, 0));
    Message account = Message.of(own ? "match3.step.own" : "match3.step.generate");
    return plain(Action.GENERATE, size + " × " + size, account, grid, grid, List.of(), origins);
  }

  static Step swap(Grid before, Grid after, Move move) {
    int size = before.size();
    List<Position> origins = inPlace(size);
    origins.set(move.from().row() * size + move.from().column(), move.to());
    origins.set(move.to().row() * size + move.to().column(), move.from());
    Message account = Message.of("match3.step.swap");
    return plain(Action.SWAP, valuesOf(move), account, before, after, endsOf(move), origins);
  }

  static Step refuse(Grid grid, Move move) {
    boolean adjacent = move.from().isAdjacentTo(move.to());
    Message account = Message.of(adjacent ? "match3.step.noBlock" : "match3.step.apart");
    return plain(Action.REFUSE, valuesOf(move), account, grid, grid, endsOf(move), List.of());
  }

  static List<Step> byWave(Step first, Cascade settling) {
    TurnSteps turn = new TurnSteps(first);
    for (Wave wave : settling.waves()) {
      turn.depth++;
      turn.clear(wave);
    }
    return turn.endedBy(settling);
  }

  static List<Step> byOperation(Step first, Cascade settling) {
    TurnSteps turn = new TurnSteps(first);
    for (Wave wave : settling.waves()) {
      turn.depth++;
      turn.search(wave.before(), wave.runs());
      turn.remove(wave);
    }
    turn.depth = 0;
    turn.search(settling.still(), List.of());
    return turn.endedBy(settling);
  }

  private void clear(Wave wave) {
    List<Position> gone = Run.positionsOf(wave.runs());
    steps.add(
        new Step(
            Action.CLEAR,
            "",
            Message.of("match3.step.clear", gone.size()),
            wave.before(),
            wave.after(),
            gone,
            List.of(),
            afterFalling(wave.before().size(), gone),
            wave.runs(),
            depth));
  }

  private void search(Grid grid, List<Run> runs) {
    List<Run> found = new ArrayList<>();
    for (boolean horizontal : new boolean[] {true, false}) {
      Action action = horizontal ? Action.FIND_HORIZONTAL : Action.FIND_VERTICAL;
      String key = horizontal ? "match3.step.rows" : "match3.step.columns";
      int earlier = found.size();
      for (Run run : runs) {
        if (run.horizontal() == horizontal) {
          Block block = run.block();
          Message account = Message.of(key + ".found", block.row(), block.column(), block.count());
          find(action, account, grid, List.of(run), found);
          found.add(run);
        }
      }
      String outcome = found.size() > earlier ? ".noMore" : ".none";
      boolean still = runs.isEmpty() && !horizontal;
      find(action, Message.of(still ? "match3.step.still" : key + outcome), grid, List.of(), found);
    }
  }

  private void find(Action action, Message account, Grid grid, List<Run> hit, List<Run> earlier) {
    steps.add(
        new Step(
            action,
            hit.isEmpty() ? "null" : hit.get(0).block().toString(),
            account,
            grid,
            grid,
            Run.positionsOf(hit),
            Run.positionsOf(earlier),
            List.of(),
            scoring ? hit : List.of(),
            depth));
  }

  private void remove(Wave wave) {
    Grid grid = wave.before();
    List<Position> waiting = Run.positionsOf(wave.runs());
    for (Wave.Removal removal : wave.removals()) {
      Run run = removal.run();
      waiting.removeAll(run.positions());
      steps.add(
          new Step(
              run.horizontal() ? Action.REMOVE_HORIZONTAL : Action.REMOVE_VERTICAL,
              run.block().toString(),
              Message.of(wave.runs().contains(run) ? "match3.step.remove" : "match3.step.piece"),
              grid,
              removal.after(),
              run.positions(),
              new ArrayList<>(waiting),
              afterFalling(grid.size(), run.positions()),
              List.of(),
              depth));
      grid = removal.after();
    }
  }

  private List<Step> endedBy(Cascade settling) {
    Shuffle shuffle = settling.shuffle();
    if (shuffle != null) {
      Message account = Message.of("match3.step.reshuffle");
      Grid still = settling.still();
      steps.add(
          plain(
              Action.RESHUFFLE, "", account, still, shuffle.after(), List.of(), shuffle.origins()));
    }
    return steps;
  }

  private static Step plain(
      Action action,
      String values,
      Message account,
      Grid before,
      Grid after,
      List<Position> focus,
      List<Position> origins) {
    return new Step(
        action, values, account, before, after, focus, List.of(), origins, List.of(), 0);
  }

  private static List<Position> afterFalling(int size, List<Position> gone) {
    List<Position> origins = inPlace(size);
    for (int column = 0; column < size; column++) {
      Position origin = new Position(size, column);
      for (int row = size - 1; row >= 0; row--) {
        do {
          origin = origin.plus(-1, 0);
        } while (gone.contains(origin));
        origins.set(row * size + column, origin);
      }
    }
    return origins;
  }

  private static List<Position> inPlace(int size) {
    List<Position> positions = new ArrayList<>();
    for (int index = 0; index < size * size; index++) {
      positions.add(new Position(index / size, index % size));
    }
    return positions;
  }

  private static List<Position> endsOf(Move move) {
    return List.of(move.from(), move.to());
  }

  private static String valuesOf(Move move) {
    return move.from() + ", " + move.to();
  }
}
