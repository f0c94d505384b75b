package dev.lifeboard.client.life.scripting;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSError;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** The calls that the Life page and the element offer to JavaScript. Each returns a promise. */
public final class ScriptingApi {
  private static final BigInteger LARGEST_NUMBER = BigInteger.ONE.shiftLeft(53);

  private final Supplier<Later<Scriptable>> ready;

  /** The last advance asked for, behind which the next one waits. */
  private Later<?> advancing = Later.of(true);

  /** Counts the calls that interrupt an advance, and with it those that wait behind it. */
  private int interruptions;

  @JSFunctor
  private interface Method extends JSObject {
    JSObject call(JSObject argument, JSObject options);
  }

  /** Every call first waits for the board that this supplies. */
  public ScriptingApi(Supplier<Later<Scriptable>> ready) {
    this.ready = ready;
  }

  /** The functions, by name. */
  public Data methods() {
    return Data.create()
        .put("load", interrupting(Scriptable::load))
        .put("advance", method(this::advance))
        .put("status", method((board, nothing) -> board.describe()))
        .put("play", interrupting((board, nothing) -> setPlaying(board, true)))
        .put("pause", interrupting((board, nothing) -> setPlaying(board, false)))
        .put(
            "export",
            function(
                (format, options) ->
                    whenReady(
                        board ->
                            export(board, textOf(format), Data.asData(options).flag("force")))));
  }

  /** A function that ends any advance, takes its argument as text, and gives the status. */
  public JSObject interrupting(BiFunction<Scriptable, String, Later<BoardSummary>> body) {
    return method(
        (board, argument) -> {
          interruptions++;
          return body.apply(board, argument);
        });
  }

  private JSObject method(BiFunction<Scriptable, String, Later<BoardSummary>> body) {
    return function(
        (argument, options) ->
            whenReady(
                board -> body.apply(board, textOf(argument)).map(ScriptingApi::publicStatus)));
  }

  private JSObject whenReady(Function<Scriptable, Later<JSObject>> body) {
    return promise(
        (resolve, reject) ->
            ready
                .get()
                .chain(body)
                .then(result -> call(resolve, result))
                .otherwise(problem -> call(reject, new JSError(Texts.of(problem)))));
  }

  private Later<BoardSummary> advance(Scriptable board, String generations) {
    int asked = interruptions;
    Later<BoardSummary> arrived =
        advancing
            .map(earlier -> true)
            .recover(earlierProblem -> Later.of(true))
            .chain(
                earlier -> asked == interruptions ? board.advance(generations) : board.describe());
    advancing = arrived;
    return arrived;
  }

  private static Later<BoardSummary> setPlaying(Scriptable board, boolean playing) {
    Later<?> done = board.setPlaying(playing);
    // Asked for at once, or it would wait behind the autosave that a pause sets off.
    Later<BoardSummary> status = board.describe();
    return done.chain(accepted -> status);
  }

  private static Later<JSObject> export(Scriptable board, String format, boolean force) {
    return board.write(format.isEmpty() ? "rle" : format, force).map(file -> file.content);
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

  /** A number, or beyond 2^53 a BigInt. */
  public static JSObject exact(BigInteger value) {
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
