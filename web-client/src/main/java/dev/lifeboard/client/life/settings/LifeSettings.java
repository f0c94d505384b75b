package dev.lifeboard.client.life.settings;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.canvas.FlashGuard;
import dev.lifeboard.client.life.board.BoardArea;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.life.EngineOptions;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLDocument;

/** Offers the Life mode's settings, remembers them, and passes them on to the worker. */
public final class LifeSettings {
  private static final List<String> COLOURS = List.of("age", "plain");
  private static final List<String> ALGORITHMS = List.of("auto", "tiles", "hashlife");

  private final Simulation simulation;
  private String algorithm = oneOf(ALGORITHMS, Browser.parameter("algorithm"));
  private String kernel = "";

  public LifeSettings(Shell shell, Simulation simulation, BoardArea board) {
    this.simulation = simulation;
    Consumer<String> colour =
        chosen -> {
          Preferences.set("colours", chosen);
          board.colourByAge(chosen.equals("age"));
        };
    board.colourByAge(colours().equals("age"));
    Browser.onVisibilityChange(() -> simulation.set(LifeProtocol.HIDE, Browser.isHidden()));
    shell
        .settings()
        .add(
            Controls.select("life.colours", COLOURS, LifeSettings::colours, colour),
            View.of(
                "div",
                Controls.toggle("life.labMode", LifeSettings::isLabMode, this::setLabMode),
                Controls.hint("life.labMode.hint")),
            FlashGuard.setting(on -> simulation.set(LifeProtocol.ALLOW_FLASHING, on)),
            View.of(
                "div.stack",
                Controls.select("life.algorithm", ALGORITHMS, () -> algorithm, this::setAlgorithm),
                Controls.hint("life.algorithm.hint"),
                View.of("p.hint").say(this::engineInUse)));
  }

  /** Tells a new worker everything. */
  public void send() {
    sendEngine();
    simulation.set(LifeProtocol.LAB_MODE, isLabMode());
    simulation.set(LifeProtocol.ALLOW_FLASHING, FlashGuard.isFlashingAllowed());
    simulation.set(LifeProtocol.HIDE, Browser.isHidden());
  }

  private Message engineInUse() {
    StatusReport status = simulation.status().report();
    return Message.of("life.kernel", kernel, status.threadsInUse, status.threads);
  }

  private static String oneOf(List<String> options, String wanted) {
    return options.contains(wanted) ? wanted : options.get(0);
  }

  private static String colours() {
    return oneOf(COLOURS, Preferences.get("colours"));
  }

  private static boolean isLabMode() {
    return Preferences.isOn("labMode");
  }

  private void setLabMode(boolean on) {
    Preferences.turn("labMode", on);
    simulation.set(LifeProtocol.LAB_MODE, on);
  }

  private void setAlgorithm(String chosen) {
    algorithm = chosen;
    sendEngine();
  }

  private void sendEngine() {
    EngineOptions options =
        EngineOptions.of(
            Browser.parameter("kernel"),
            algorithm,
            Browser.parameter("memory"),
            Browser.parameter("threads"));
    simulation
        .run(LifeProtocol.ENGINE, options)
        .then(
            engine -> {
              kernel = engine.stringValue();
              HTMLDocument.current().getDocumentElement().setAttribute("data-kernel", kernel);
            });
  }
}
