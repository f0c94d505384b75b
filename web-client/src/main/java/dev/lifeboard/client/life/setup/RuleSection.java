package dev.lifeboard.client.life.setup;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.NeighbourCounts;
import dev.lifeboard.client.shell.Features;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Slider;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.parse.NamedRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers the three ways to set the rule: the slider of named rules, the toggles and the field. */
public final class RuleSection {
  private static final int NONE = -1;

  private final Simulation simulation;
  private final View view;

  /** The named rule under the slider's thumb during a drag. */
  private int previewed = NONE;

  private int lastNamed;

  /** Whether the typed rule has been put to use; until then it may be merely unfinished. */
  private boolean tried;

  public RuleSection(LifeContext life, Features features) {
    simulation = life.simulation();
    View why = Controls.problem(this::problem);
    Field field = new Field("life.rule.field", () -> simulation.text(Input.RULE), this::type);
    field.onEnter(this::apply).checked(() -> problem() != null, why);
    simulation.link().onRefusal(refusal -> tried = true);
    View apply = Controls.button("ui.apply", this::apply);
    View history =
        View.of(
                "div.history",
                Controls.toggle("life.rule.history", this::hasMarks, this::setHistory),
                Controls.hint("life.rule.history.about"))
            .visible(() -> hasMarks() || simulation.status().report().takesHistory);
    view =
        View.of(
            "section.group.rule",
            slider(),
            View.of("p.hint.rule-about").say(this::description),
            counts(),
            Controls.row(field.view(), apply.styled("snug").visible(this::isTyped)),
            why,
            features.fold("more-rules", () -> false, history));
  }

  public View view() {
    return view;
  }

  private boolean isTyped() {
    return !simulation.text(Input.RULE).equals(simulation.status().rule());
  }

  private boolean hasMarks() {
    return simulation.status().hasMarks();
  }

  private void setHistory(boolean on) {
    simulation.setRule(simulation.status().report().plainRule + (on ? "History" : ""));
  }

  private View slider() {
    Slider slider =
        new Slider("life.rule", 0, NamedRule.ALL.size() - 1, this::stop, at -> previewed = at);
    slider.worded(this::name).onRelease(this::choose);
    // A drag that ends where it began fires no change.
    for (String end : List.of("pointerup", "pointercancel", "blur")) {
      slider.input().on(end, event -> choose(previewed));
    }
    return slider.view();
  }

  /** On a phone the eighteen toggles would fill the sheet, so they are a level down. */
  private View counts() {
    View both =
        View.of(
            "div.stack",
            toggles("life.rule.born", /* birth= */ true),
            toggles("life.rule.survives", /* birth= */ false));
    return Browser.isHandheld() ? Controls.fold("life.rule.counts", both) : both;
  }

  private View toggles(String key, boolean birth) {
    View row = View.of("div.counts").attr("role", "group").label(key);
    row.add(View.of("span").attr("aria-hidden", "true").say(key));
    for (int count = 0; count <= 8; count++) {
      int bit = 1 << count;
      Message name = Message.of(key + ".count", count);
      row.add(
          Controls.plainButton(
                  "count",
                  () ->
                      simulation.run(
                          LifeProtocol.TOGGLE_COUNTS,
                          NeighbourCounts.of(birth ? bit : 0, birth ? 0 : bit)))
              .text(Integer.toString(count))
              .attr("aria-label", () -> Texts.of(name))
              .state("aria-pressed", () -> (counts(birth) & bit) != 0)
              .enabled(() -> simulation.status().report().counts != null));
    }
    return row;
  }

  private int counts(boolean birth) {
    NeighbourCounts counts = simulation.status().report().counts;
    return counts == null ? 0 : birth ? counts.birth : counts.survival;
  }

  private void choose(int stop) {
    previewed = NONE;
    if (stop != NONE) {
      String spelling = NamedRule.ALL.get(stop).spelling();
      simulation.expect("activeRule", spelling, simulation.setRule(spelling));
    }
  }

  /** Which named rule is previewed or active, or {@link #NONE} for a custom one. */
  private int named() {
    String active = simulation.shown("activeRule", simulation.status().report().plainRule);
    for (int stop = 0; previewed == NONE && stop < NamedRule.ALL.size(); stop++) {
      if (NamedRule.ALL.get(stop).spelling().equals(active)) {
        return stop;
      }
    }
    return previewed;
  }

  private int stop() {
    lastNamed = named() == NONE ? lastNamed : named();
    return lastNamed;
  }

  private String name() {
    return named() == NONE
        ? Texts.of("life.rule.custom")
        : Texts.of(NamedRule.ALL.get(named()).name());
  }

  private Message description() {
    return named() == NONE
        ? Message.of(
            simulation.status().report().colours == null
                ? "life.rule.custom.about"
                : "life.rule.states.about")
        : NamedRule.ALL.get(named()).description();
  }

  private void type(String text) {
    tried = false;
    simulation.type(Input.RULE, text);
  }

  private void apply() {
    if (simulation.status().problem(Input.RULE) == null) {
      simulation.run(LifeProtocol.APPLY_RULE);
    } else {
      simulation.link().call(LifeProtocol.APPLY_RULE);
    }
  }

  private @Nullable Message problem() {
    return tried ? simulation.status().problem(Input.RULE) : null;
  }
}
