package dev.lifeboard.client.life.scripting;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.ui.Texts;
import java.math.BigInteger;
import java.util.List;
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
  private Later<Data> advancing = Later.of(Data.create());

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
            .put("play", script.method((life, nothing) -> script.interrupt(life, "play")))
            .put("pause", script.method((life, nothing) -> script.interrupt(life, "pause")));
    Data.asData(Window.current()).put("lifeboard", methods);
  }

  private JSObject method(BiFunction<LifeContext, String, Later<Data>> body) {
    return function((argument, options) -> whenReady(life -> body.apply(life, textOf(argument))));
  }

  private JSObject export() {
    return function(
        (format, options) ->
            whenReady(life -> export(life, textOf(format), Data.asData(options).flag("force"))));
  }

  private JSObject whenReady(Function<LifeContext, Later<Data>> body) {
    return promise(
        (resolve, reject) ->
            ready
                .chain(life -> life.keeper().begun().map(board -> life))
                .chain(body)
                .then(result -> call(resolve, result.get("value")))
                .otherwise(problem -> call(reject, new JSError(Texts.of(problem)))));
  }

  /** Waits for autosave, so that a reload finds the board and a timed advance has the worker. */
  private Later<Data> load(LifeContext life, String text) {
    interruptions++;
    return life.keeper()
        .openText(text)
        .chain(status -> life.keeper().saved().map(saved -> publicStatus(status)));
  }

  private Later<Data> advance(LifeContext life, String generations) {
    int asked = interruptions;
    Data arguments = Data.create().put("generations", generations);
    advancing =
        advancing
            .recover(earlierProblem -> Later.of(arguments))
            .chain(
                earlier ->
                    asked == interruptions
                        ? life.simulation().link().call("advance", arguments)
                        : life.simulation().link().call("describe"));
    return advancing.map(ScriptingApi::publicStatus);
  }

  private Later<Data> interrupt(LifeContext life, String command) {
    interruptions++;
    Simulation simulation = life.simulation();
    Later<Data> done = command.equals("play") ? simulation.play() : simulation.run(command);
    // Asked for at once, or it would wait behind the autosave that a pause sets off.
    Later<Data> status = status(life);
    return done.chain(accepted -> status);
  }

  private static Later<Data> status(LifeContext life) {
    return life.simulation().link().call("describe").map(ScriptingApi::publicStatus);
  }

  private static Later<Data> export(LifeContext life, String format, boolean force) {
    return life.keeper()
        .write(format.isEmpty() ? "rle" : format, force)
        .map(file -> Data.create().put("value", file.get("text")));
  }

  private static Data publicStatus(Data described) {
    JSArray<JSString> warnings = new JSArray<>();
    for (Data warning : described.children("warnings")) {
      warnings.push(JSString.valueOf(Texts.of(warning.message("warning"))));
    }
    Data bounds = Data.create();
    for (String key : List.of("x", "y", "width", "height")) {
      bounds.put(key, exact(described.child("bounds").big(key)));
    }
    Data status =
        Data.create()
            .put("rule", described.text("rule"))
            .put("generation", exact(described.big("generation")))
            .put("population", exact(described.big("population")))
            .put("bounds", described.has("bounds") ? bounds : nothing())
            .put("warnings", warnings);
    return Data.create().put("value", status);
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
