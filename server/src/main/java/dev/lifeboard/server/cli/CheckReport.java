package dev.lifeboard.server.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.analysis.CellFate;
import dev.lifeboard.engine.check.Verdict;
import dev.lifeboard.engine.check.Verdict.Cause;
import dev.lifeboard.engine.check.Verdict.Update;
import dev.lifeboard.engine.check.Verdict.WrongCell;
import dev.lifeboard.engine.format.PrintedBoard;
import dev.lifeboard.engine.format.RuleAndEdges;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Puts the verdict of a check into sentences or JSON.
 *
 * @param file the one that holds the wrong board, or else the first
 */
record CheckReport(String file, List<PrintedBoard> boards, Verdict verdict) {
  /** The widest neighbourhood that is drawn. */
  private static final int DRAWN_RANGE = 3;

  List<String> lines() {
    RuleSpec setting = verdict.setting();
    Message under = Message.of("check.under", setting.rule(), edges(setting.topology()));
    if (verdict.isRight()) {
      Message right =
          Message.of(
              "check.right", boards.size(), generation(0), generation(boards.size() - 1), under);
      return List.of(say("cli.error", file, right));
    }
    int line = boards.get(verdict.right()).line();
    BigInteger generation = generation(verdict.right());
    Message wrong =
        Message.of(line == 0 ? "check.wrong" : "check.wrongAt", generation, under, line);
    List<String> lines = new ArrayList<>(List.of(say("cli.error", file, wrong)));
    WrongCell cell = verdict.cell();
    if (cell == null) {
      Topology size = fieldOf(verdict.right());
      lines.add(
          say("check.size", size.height(), size.width(), fieldOf(0).height(), fieldOf(0).width()));
    } else {
      lines.add(describe(cell));
      boolean drawn = setting.rule().range() <= DRAWN_RANGE;
      lines.add(
          say(drawn ? "check.before.drawn" : "check.before", generation.subtract(BigInteger.ONE)));
      lines.addAll(drawn ? surroundings(cell.fate()) : List.of());
      lines.add(why(cell.fate()));
    }
    if (verdict.cause() != null) {
      lines.add(describe(verdict.cause()));
    } else if (cell != null && cell.onlyAtEdge()) {
      lines.add(say("check.onlyAtEdge"));
    }
    return lines;
  }

  private String describe(WrongCell cell) {
    return say(
        cell.count().equals(BigInteger.ONE) ? "check.cell" : "check.cells",
        Message.of(fieldOf(0).isFinite() ? "check.row" : "check.point", cell.row(), cell.column()),
        state(cell.printed()),
        state(cell.expected()),
        cell.count());
  }

  private Message state(int state) {
    boolean numbered = verdict.setting().rule().states() > 2;
    return Message.of(numbered ? "check.state" : state == 0 ? "check.dead" : "check.alive", state);
  }

  private List<String> surroundings(CellFate fate) {
    byte[] states = fate.surroundings();
    int side = 2 * verdict.setting().rule().range() + 1;
    List<String> rows = new ArrayList<>();
    for (int first = 0; first < states.length; first += side) {
      StringBuilder row = new StringBuilder(" ");
      for (int at = first; at < first + side; at++) {
        row.append((at == states.length / 2 ? "[%s]" : " %s ").formatted(states[at] & 0xFF));
      }
      rows.add(row.toString().stripTrailing());
    }
    return rows;
  }

  private static String why(CellFate fate) {
    return say("check.why", fate.situation(), fate.outcome(), fate.reason());
  }

  private String describe(Cause cause) {
    Message reach =
        cause.right() == boards.size()
            ? Message.of("check.all")
            : Message.of("check.upTo", generation(cause.right() - 1));
    if (cause.update() == Update.TOGETHER) {
      return say("check.otherEdges", reach, edges(cause.field()), flagFor(cause.field()));
    }
    Message order = Message.of("check." + idOf(cause.update()));
    return say(
        hasOtherEdges(cause) ? "check.inPlace.edges" : "check.inPlace",
        reach,
        order,
        edges(cause.field()));
  }

  private boolean hasOtherEdges(Cause cause) {
    return !cause.field().equals(verdict.setting().topology());
  }

  /** Coordinates do not show a field's size, so the flag must give it. */
  private String flagFor(Topology field) {
    return RuleAndEdges.spell(field, field.width() == fieldOf(0).width());
  }

  String json() {
    ObjectNode line =
        JsonNodeFactory.instance
            .objectNode()
            .put("file", file)
            .put("rule", verdict.setting().toString())
            .put("boards", boards.size())
            .put("right", verdict.isRight());
    if (!verdict.isRight()) {
      line.put("generation", generation(verdict.right()))
          .put("line", boards.get(verdict.right()).line());
    }
    WrongCell cell = verdict.cell();
    if (cell != null) {
      line.put("wrongCells", cell.count())
          .put("row", cell.row())
          .put("column", cell.column())
          .put("printed", cell.printed())
          .put("expected", cell.expected())
          .put("why", why(cell.fate()));
    }
    Cause cause = verdict.cause();
    if (cause != null) {
      line.putObject("cause")
          .put("edges", hasOtherEdges(cause) ? flagFor(cause.field()) : null)
          .put("inPlace", cause.update() == Update.TOGETHER ? null : idOf(cause.update()))
          .put("upTo", generation(cause.right() - 1));
    }
    return StatusJson.printable(line.toString());
  }

  private BigInteger generation(int board) {
    return verdict.generations().get(board);
  }

  private Topology fieldOf(int board) {
    return boards.get(board).file().board().topology();
  }

  private static String idOf(Update update) {
    return update == Update.BY_ROWS ? "rows" : "columns";
  }

  private static Message edges(Topology field) {
    return Message.of(
        "check.edges." + field.kind().name().toLowerCase(Locale.ROOT).split("_", -1)[0]);
  }

  private static String say(String key, Object... values) {
    return Main.messages().format(key, values);
  }
}
