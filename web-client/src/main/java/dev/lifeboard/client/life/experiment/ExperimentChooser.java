package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** Lists the kept experiments, once there are two, to bring back one's settings and results. */
final class ExperimentChooser {
  private ExperimentChooser() {}

  static View of(ExperimentModel model, ExperimentForm form) {
    KeptExperiments kept = model.kept();
    View select = View.of("select").enabled(() -> !model.isRunning());
    HTMLSelectElement element = (HTMLSelectElement) select.element();
    select
        .watch(kept::size, size -> fill(select, kept))
        .watch(() -> kept.indexOf(model.settings()), element::setSelectedIndex)
        .on(
            "change",
            event -> {
              Data settings = kept.settings(element.getSelectedIndex());
              form.fill(settings);
              model.show(settings);
            });
    View label = View.of("label").attr("for", select.id()).say("experiment.kept");
    return View.of("div.setting.kept", label, select)
        .visible(() -> kept.size() > (kept.indexOf(model.settings()) < 0 ? 0 : 1));
  }

  private static void fill(View select, KeptExperiments kept) {
    select.clear();
    for (int index = 0; index < kept.size(); index++) {
      Data settings = kept.settings(index);
      Message name =
          Message.of(
              "experiment.kept.name",
              index + 1,
              Message.of("experiment.vary." + settings.text("vary")),
              Excerpt.of(settings.text("values")));
      select.add(View.of("option").say(() -> name));
    }
  }
}
