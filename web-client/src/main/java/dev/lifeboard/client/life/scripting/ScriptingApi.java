package dev.lifeboard.client.life.scripting;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.feature.FeatureLoader;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.worker.Channel;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSError;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Provides {@code window.lifeboard}, which sends the same commands as the controls do. */
public final class ScriptingApi {
  private static final BigInteger LARGEST_NUMBER = BigInteger.ONE.shiftLeft(53);

  private final Later<LifeContext> ready;

  /** The last advance asked for, behind which the next one waits. */
  private Later<?> advancing = Later.of(true);

  /** Counts the calls that interrupt an advance, and with it those that wait behind it. */
  private int interruptions;

  @JSFunctor
  private interface Method extends JSObject {
    JSObject call(JSObject argument, JSObject options);
  }

  private ScriptingApi(Later<LifeContext> ready) {
    this.ready = ready;
  }

  /** The object is there at once; its calls wait until the page is ready. */
  public static void install(Later<LifeContext> ready) {
    ScriptingApi script = new ScriptingApi(ready);
    Data methods =
        Data.create()
            .put("load", script.method(script::load))
            .put("advance", script.method(script::advance))
            .put("status", script.method((life, nothing) -> status(life)))
            .put("export", script.export())
            .put(
                "play",
                script.method((life, nothing) -> script.interrupt(life, life.simulation().play())))
            .put(
                "pause",
                script.method(
                    (life, nothing) ->
                        script.interrupt(life, life.simulation().run(LifeProtocol.PAUSE))));
    Data.asData(Window.current()).put("lifeboard", methods);
  }

  private JSObject method(BiFunction<LifeContext, String, Later<JSObject>> body) {
    return function((argument, options) -> whenReady(life -> body.apply(life, textOf(argument))));
  }

  private JSObject export() {
    return function(
        (format, options) ->
            whenReady(life -> export(life, textOf(format), Data.asData(options).flag("force"))));
  }

  private JSObject whenReady(Function<LifeContext, Later<JSObject>> body) {
    return promise(
        (resolve, reject) ->
            ready
                .chain(life -> life.persistence().begun().map(board -> life))
                .chain(body)
                .then(result -> call(resolve, result))
                .otherwise(problem -> call(reject, new JSError(Texts.of(problem)))));
  }

  /** Waits for autosave, so that a reload finds the board and a timed advance has the worker. */
  private Later<JSObject> load(LifeContext life, String text) {
    interruptions++;
    return life.persistence()
        .openText(text)
        .chain(
            status ->
                followed(life)
                    .chain(begun -> life.persistence().saved())
                    .map(saved -> publicStatus(status)));
  }

  /** Completes once any script in the comments is being followed, or cannot be. */
  private static Later<Boolean> followed(LifeContext life) {
    FeatureLoader script = life.board().script();
    return script.isShowing()
        ? script.load().map(feature -> true).recover(why -> Later.of(false))
        : Later.of(false);
  }

  private Later<JSObject> advance(LifeContext life, String generations) {
    int asked = interruptions;
    Channel worker = life.simulation().link();
    Later<BoardSummary> arrived =
        advancing
            .map(earlier -> true)
            .recover(earlierProblem -> Later.of(true))
            .chain(
                earlier ->
                    asked == interruptions
                        ? worker.call(LifeProtocol.ADVANCE, JSString.valueOf(generations))
                        : worker.call(LifeProtocol.DESCRIBE));
    advancing = arrived;
    return arrived.map(ScriptingApi::publicStatus);
  }

  private Later<JSObject> interrupt(LifeContext life, Later<None> done) {
    interruptions++;

    // Asked for at once, or it would wait behind the autosave that a pause sets off.
    Later<JSObject> status = status(life);
    return done.chain(accepted -> status);
  }

  private static Later<JSObject> status(LifeContext life) {
    return life.simulation().link().call(LifeProtocol.DESCRIBE).map(ScriptingApi::publicStatus);
  }

  private static Later<JSObject> export(LifeContext life, String format, boolean force) {
    return life.persistence()
        .write(format.isEmpty() ? "rle" : format, force)
        .map(file -> file.content);
  }

  private static JSObject publicStatus(BoardSummary board) {
    JSArray<JSString> warnings = new JSArray<>();
    board.warnings().forEach(warning -> warnings.push(JSString.valueOf(Texts.of(warning))));
    Data status =
        Data.create()
            .put("rule", board.rule)
            .put("generation", exact(board.generation.unpack()))
            .put("population", exact(board.population.unpack()))
            .put("bounds", board.bounds == null ? nothing() : publicBox(board.bounds.unpack()))
            .put("warnings", warnings);
    return board.states == null ? status : status.put("states", publicStates(board.states));
  }

  private static JSObject publicStates(JSArray<PackedNumber> counts) {
    Data states = Data.create();
    for (int state = 1; state < counts.getLength(); state++) {
      BigInteger count = counts.get(state).unpack();
      if (count.signum() > 0) {
        states.put(Integer.toString(state), exact(count));
      }
    }
    return states;
  }

  private static JSObject publicBox(Box box) {
    return Data.create()
        .put("x", exact(box.x()))
        .put("y", exact(box.y()))
        .put("width", exact(box.width()))
        .put("height", exact(box.height()));
  }

  private static JSObject exact(BigInteger value) {
    return value.abs().compareTo(LARGEST_NUMBER) <= 0
        ? JSNumber.valueOf(value.doubleValue())
        : Texts.bigInt(value.toString());
  }

  /** A number that is no integer becomes text that no count is spelt as. */
  @JSBody(
      params = "value",
      script =
          "if (typeof value !== 'number') { return value == null ? '' : String(value); }"
              + " return Number.isInteger(value) ? String(BigInt(value)) : '?';")
  private static native String textOf(JSObject value);

  @JSBody(params = "method", script = "return method;")
  private static native JSObject function(Method method);

  @JSBody(script = "return null;")
  private static native JSObject nothing();

  @JSFunctor
  private interface Executor extends JSObject {
    void run(JSObject resolve, JSObject reject);
  }

  @JSBody(params = "executor", script = "return new Promise(executor);")
  private static native JSObject promise(Executor executor);

  @JSBody(
      params = {"settle", "value"},
      script = "settle(value);")
  private static native void call(JSObject settle, JSObject value);
}
