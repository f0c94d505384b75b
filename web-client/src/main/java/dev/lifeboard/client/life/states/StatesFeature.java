package dev.lifeboard.client.life.states;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** Offers a rule's states over the board: by name in a list, and by colour in a row of swatches. */
public final class StatesFeature {
  private final LifeLink life;
  private final View list = View.of("select").label("states.list");
  private final View swatches =
      View.of("div.swatches").attr("role", "radiogroup").label("states.swatches");
  private List<Message> names = List.of();

  private StatesFeature(FeatureScript script, LifeLink life) {
    this.life = life;
    HTMLSelectElement select = (HTMLSelectElement) list.element();
    list.on("change", event -> pick(select.getSelectedIndex() + 1));
    View picker = View.of("div.floating.states", list, swatches);
    picker
        .visible(() -> states() > 2)
        .watch(this::states, this::build)
        .watch(
            () -> life.status().changes(),
            changes ->
                life.call(LifeProtocol.STATE_NAMES)
                    .then(
                        answer -> {
                          names = answer.unpack();
                          Redraw.request();
                        }))
        .watch(() -> picked() * Rule.MAX_STATES + states(), changed -> showPicked(select))
        .watch(
            () -> states() > 2,
            shown ->
                ((HTMLElement) life.board().getParentNode())
                    .setAttribute("data-states", shown.toString()));
    script.mount(picker, life.board().getParentNode());
    script.on("feature.nextState", () -> step(1));
    script.on("feature.previousState", () -> step(-1));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    return new FeatureScript(host).start(script -> new StatesFeature(script, new LifeLink(host)));
  }

  private int states() {
    return life.status().report().states;
  }

  private int picked() {
    return life.status().report().pickedState;
  }

  /** State 0 is the eraser's. */
  private void build(int states) {
    list.clear();
    swatches.clear();
    for (int state = 1; state < states; state++) {
      int fixed = state;
      list.add(View.of("option").text(() -> nameOf(fixed)));
      View swatch = View.of("input").attr("type", "radio").attr("name", swatches.id());
      swatches.add(
          swatch
              .attr("aria-label", () -> nameOf(fixed))
              .attr("title", () -> nameOf(fixed))
              .style(
                  "--swatch",
                  () -> Colours.css(life.status().colourOf(Math.min(fixed, states() - 1))))
              .onClick(() -> pick(fixed)));
    }
  }

  private String nameOf(int state) {
    Message name =
        state < names.size()
            ? names.get(state)
            : Message.of(state == 1 ? "states.alive" : "states.dying");
    return Texts.of("states.numbered", state, name);
  }

  private void showPicked(HTMLSelectElement select) {
    select.setSelectedIndex(picked() - 1);
    HTMLInputElement swatch =
        (HTMLInputElement) swatches.element().getChildNodes().get(picked() - 1);
    if (swatch != null) {
      swatch.setChecked(true);
      swatches
          .element()
          .setScrollLeft(
              swatch.getOffsetLeft()
                  + (swatch.getOffsetWidth() - swatches.element().getOffsetWidth()) / 2);
    }
  }

  private void step(int by) {
    if (states() > 2) {
      pick(Math.floorMod(picked() - 1 + by, states() - 1) + 1);
    }
  }

  private void pick(int state) {
    life.call(LifeProtocol.PICK_STATE, JSNumber.valueOf(state));
  }
}
