package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.ObjectTally;
import dev.lifeboard.client.life.library.Thumbnail;
import dev.lifeboard.client.protocol.analysis.TallyReport;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lists sorts of object with their pictures and counts. Rows can be made buttons that pick one. */
final class TallyList {
  /** Beyond this many sorts, the rarest are only counted. */
  private static final int MAX_ROWS = 200;

  private final Library library;
  private final Function<String, View> frame;
  private final View list = View.of("ul.tallies");
  private final View view;
  private final Map<String, ObjectTally> sorts = new HashMap<>();
  private Map<String, View> rows = new HashMap<>();
  private int unlisted;

  TallyList(Library library) {
    this(library, apgcode -> View.of("div.tally"));
  }

  /** {@code frame} makes the empty row for an apgcode. */
  TallyList(Library library, Function<String, View> frame) {
    this.library = library;
    this.frame = frame;
    View more =
        View.of("p.hint").say(() -> unlisted > 0 ? Message.of("analyse.more", unlisted) : null);
    view = View.of("div", list, more);
  }

  View view() {
    return view;
  }

  /** Rows that stay are kept, so that a census which follows a run does not take the focus away. */
  void show(List<TallyReport> tallies) {
    Map<String, View> kept = new HashMap<>();
    List<View> ordered = new ArrayList<>();
    sorts.clear();
    for (TallyReport tally : tallies.subList(0, Math.min(MAX_ROWS, tallies.size()))) {
      ObjectTally sort = new ObjectTally(tally, library);
      sorts.put(sort.key(), sort);
      View row = rows.get(sort.key());
      ordered.add(row == null ? rowOf(sort) : row);
      kept.put(sort.key(), ordered.get(ordered.size() - 1));
    }
    rows = kept;
    unlisted = tallies.size() - ordered.size();
    list.arrange(ordered);
  }

  private View rowOf(ObjectTally sort) {
    Supplier<String> count = () -> Texts.number(sorts.getOrDefault(sort.key(), sort).tally().count);
    View row =
        frame
            .apply(sort.apgcode())
            .attr("title", sort.apgcode())
            .attr("data-group", sort.group())
            .add(
                Thumbnail.of(sort.rows()),
                View.of(
                    "span",
                    View.of("span").text(sort::name),
                    View.of("small").say(sort::behaviour)),
                View.of("b").text(count));
    return View.of("li", row);
  }
}
