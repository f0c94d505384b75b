package dev.lifeboard.server.cli.census;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.search.Find;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.server.text.Messages;
import dev.lifeboard.server.text.PatternNames;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;

/** Prints a search's result for a person to read. */
public final class ResultTable {
  private ResultTable() {}

  public static void print(SearchResult result, Messages messages, PrintWriter out) {
    PatternNames names = new PatternNames(messages.language());
    long all = result.objectCount();
    out.println(messages.format("census.heading", result.done(), all));
    result
        .objects()
        .forEach(
            (apgcode, find) ->
                out.printf(
                    "%12d %8.3f%%  %-24s %s%n",
                    find.count(),
                    100.0 * find.count() / all,
                    Objects.toString(names.of(apgcode), ""),
                    Excerpt.printable(apgcode)));
    if (result.unsettledCount() > 0) {
      out.println(messages.format("search.unsettled.heading"));
    }
    result
        .unsettled()
        .forEach(
            (fate, find) ->
                out.printf(
                    "%12d  %s%n",
                    find.count(),
                    messages.format("search.unsettled.row", fate.describe(), numbers(find))));
  }

  private static String numbers(Find find) {
    List<String> first = find.soups().stream().limit(5).map(String::valueOf).toList();
    return String.join(", ", first) + (find.count() > first.size() ? ", …" : "");
  }
}
