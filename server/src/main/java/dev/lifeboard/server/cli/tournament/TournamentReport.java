package dev.lifeboard.server.cli.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.Standing;
import dev.lifeboard.engine.battle.Tournament;
import dev.lifeboard.engine.battle.Tournament.Match;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.text.Messages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Words a finished tournament, as a table for people or as JSON.
 *
 * @param site the address of a Lifeboard on which to link to each match's replay, if any
 */
public record TournamentReport(Tournament tournament, @Nullable String site) {
  private static final String ROW = "%4s %7s %6s %9s %8s %8s  %s%n";

  public void print(Messages messages, PrintWriter out) {
    out.printf(
        ROW,
        Stream.of("rank", "points", "wins", "draws", "losses", "margin", "army")
            .map(column -> messages.format("battle.table." + column))
            .toArray());
    for (Standing row : tournament.table()) {
      out.printf(
          ROW,
          row.rank(),
          row.points(),
          row.wins(),
          row.draws(),
          row.losses(),
          (row.margin() > 0 ? "+" : "") + row.margin(),
          name(row.army()));
    }
    if (site != null) {
      out.println();
      for (Match match : tournament.matches()) {
        out.println(
            messages.format(
                "tournament.match",
                name(match.red()),
                name(match.blue()),
                replay(match).names().headline(match.outcome()),
                link(site, match)));
      }
    }
  }

  public String json() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    ArrayNode table = json.putArray("table");
    for (Standing row : tournament.table()) {
      table
          .addObject()
          .put("rank", row.rank())
          .put("name", name(row.army()))
          .put("points", row.points())
          .put("wins", row.wins())
          .put("draws", row.draws())
          .put("losses", row.losses())
          .put("margin", row.margin());
    }
    ArrayNode matches = json.putArray("matches");
    for (Match match : tournament.matches()) {
      ObjectNode entry = matches.addObject();
      entry.put("redName", name(match.red())).put("blueName", name(match.blue()));
      entry.setAll(json(match.outcome()));
      if (site != null) {
        entry.put("link", link(site, match));
      }
    }
    return json.toString();
  }

  /** How one battle ended. */
  public static ObjectNode json(Outcome end) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("outcome", end.result())
        .put("reason", end.reason().id())
        .put("generation", end.generation())
        .put("red", end.red())
        .put("blue", end.blue());
  }

  private String name(int army) {
    return tournament.armies().get(army).name();
  }

  private Setup replay(Match match) {
    return tournament.replay(match.red(), match.blue());
  }

  /** A self-contained link, as the page makes them: a board's JSON, deflated, in base64. */
  private String link(String root, Match match) {
    Setup start = replay(match);
    ObjectNode board = JsonNodeFactory.instance.objectNode();
    board.put("kind", Mode.BATTLE.kind()).put("pattern", start.armies().toString());
    start.stored().forEach(board.putObject("settings")::put);
    try (InputStream packed =
        new DeflaterInputStream(new ByteArrayInputStream(board.toString().getBytes(UTF_8)))) {
      return root.replaceFirst("/*$", "/battle#v1.")
          + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.readAllBytes());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
