package dev.lifeboard.client.life.simulation;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.protocol.life.TypedText;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.WorkerLink;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Stands for the worker on the page: it sends commands and holds the latest status. */
public final class Simulation {
  private static final String REFUSAL = "refusal";

  private final WorkerLink link;
  private final Notices notices;
  private final List<BiConsumer<Status, Status>> listeners = new ArrayList<>();

  /** Values that the person has given and the worker has not yet echoed. */
  private final Map<String, Draft> drafts = new HashMap<>();

  private final Map<String, Consumer<Message>> askers = new HashMap<>();
  private Status status = Status.NONE;

  private record Draft(String value, int number) {}

  private int draftCount;

  public Simulation(WorkerLink link, Notices notices) {
    this.link = link;
    this.notices = notices;
    link.on(LifeProtocol.STATUS, this::hear);
    link.on(LifeProtocol.FRAME, frame -> hear(frame.status));
    link.on(LifeProtocol.HALTED, halt -> notices.warn(REFUSAL, halt.unpack()));
  }

  /** For commands whose refusal is shown some other way, and for events. */
  public WorkerLink link() {
    return link;
  }

  public Status status() {
    return status;
  }

  /** Hears each status, after the one before it. */
  public void onStatus(BiConsumer<Status, Status> listener) {
    listeners.add(listener);
  }

  public <R extends JSObject> Later<R> run(Command<None, R> command) {
    return run(command, None.get());
  }

  /** Sends a command, and shows a notice if it is refused. */
  public <A extends JSObject, R extends JSObject> Later<R> run(Command<A, R> command, A arguments) {
    notices.dismiss(REFUSAL);
    return link.call(command, arguments)
        .otherwise(
            problem -> {
              Consumer<Message> asker = askers.get(problem.key());
              if (asker == null) {
                notices.warn(REFUSAL, problem);
              } else {
                asker.accept(problem);
              }
            });
  }

  /** Has the refusal with this key put to the person as a question, in place of a notice. */
  public void askOn(String key, Consumer<Message> asker) {
    askers.put(key, asker);
  }

  public Later<None> play() {
    return run(LifeProtocol.PLAY, JSBoolean.valueOf(Browser.prefersReducedMotion()));
  }

  public Later<None> setRule(String rule) {
    return run(LifeProtocol.SET_RULE, JSString.valueOf(rule));
  }

  /** Fills the field with a soup from a new seed. */
  public Later<None> randomise() {
    return run(LifeProtocol.RANDOMISE, JSNumber.valueOf(Browser.newSeed()));
  }

  /** Sends a command that turns something on or off. */
  public void set(Command<JSBoolean, None> command, boolean on) {
    link.set(command, on);
  }

  public String text(Input input) {
    return shown(input.key(), status.input(input));
  }

  public void type(Input input, String text) {
    expect(input.key(), text, run(LifeProtocol.TYPE, TypedText.of(input, text)));
  }

  /** A field for an input, marked while it is wrong; {@code explanation} is what says why. */
  public Field field(String key, Input input, View explanation) {
    return new Field(key, () -> text(input), text -> type(input, text))
        .checked(() -> status.problem(input) != null, explanation);
  }

  /** Has {@link #shown} give this value until a command is done, so no control springs back. */
  public void expect(String name, String value, Later<?> command) {
    Draft draft = new Draft(value, ++draftCount);
    drafts.put(name, draft);
    command.always(() -> drafts.remove(name, draft));
  }

  public String shown(String name, String actual) {
    Draft draft = drafts.get(name);
    return draft == null ? actual : draft.value();
  }

  private void hear(StatusReport report) {
    Status before = status;
    status = new Status(report);
    listeners.forEach(listener -> listener.accept(before, status));
  }
}
