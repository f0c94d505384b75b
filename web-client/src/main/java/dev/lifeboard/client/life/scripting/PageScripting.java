package dev.lifeboard.client.life.scripting;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.feature.FeatureLoader;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;

/** Provides {@code window.lifeboard}, which sends the same commands as the controls do. */
public final class PageScripting implements Scriptable {
  private final LifeContext life;

  private PageScripting(LifeContext life) {
    this.life = life;
  }

  /** The object is there at once; its calls wait until the page is ready. */
  public static void install(Later<LifeContext> ready) {
    ScriptingApi api =
        new ScriptingApi(
            () ->
                ready.chain(
                    life -> life.persistence().begun().map(begun -> new PageScripting(life))));
    Data.asData(Window.current()).put("lifeboard", api.methods());
  }

  /** Waits for autosave, so that a reload finds the board and a timed advance has the worker. */
  @Override
  public Later<BoardSummary> load(String text) {
    return life.persistence()
        .openText(text)
        .chain(
            status -> followed().chain(begun -> life.persistence().saved()).map(saved -> status));
  }

  /** Completes once any script in the comments is being followed, or cannot be. */
  private Later<Boolean> followed() {
    FeatureLoader script = life.board().script();
    return script.isShowing()
        ? script.load().map(feature -> true).recover(why -> Later.of(false))
        : Later.of(false);
  }

  @Override
  public Later<BoardSummary> advance(String generations) {
    return life.simulation().link().call(LifeProtocol.ADVANCE, JSString.valueOf(generations));
  }

  @Override
  public Later<BoardSummary> describe() {
    return life.simulation().link().call(LifeProtocol.DESCRIBE);
  }

  @Override
  public Later<?> setPlaying(boolean playing) {
    return playing ? life.simulation().play() : life.simulation().run(LifeProtocol.PAUSE);
  }

  @Override
  public Later<WrittenFile> write(String formatId, boolean force) {
    return life.persistence().write(formatId, force);
  }
}
