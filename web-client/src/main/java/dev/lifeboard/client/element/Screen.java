package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.HandTool;
import dev.lifeboard.client.canvas.Stroke;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.canvas.ZoomBar;
import dev.lifeboard.client.life.drawing.CursorWords;
import dev.lifeboard.client.life.session.SmallSession;
import dev.lifeboard.client.player.PlayerSlots;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.Ascii;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLElement;

/** Lays out one element, and passes on what the reader does there. */
final class Screen {
  private final Runner runner;
  private final BoardCanvas canvas;
  private final Supplier<Options> options;
  private final Pencil pencil;
  private @Nullable Message announcement;

  /** The link is to the same board in the whole app, or "". */
  Screen(Runner runner, Notices notices, Supplier<Options> options, Supplier<String> link) {
    this.runner = runner;
    this.options = options;
    canvas = runner.canvas;
    pencil = new Pencil(runner, notices);
    runner
        .view
        .attr("lang", Texts.language())
        .attr("role", "group")
        .label("element.name")
        .attr("data-theme", () -> runner.colours.isDark() ? "dark" : "light")
        .on("keydown", event -> press(event, UiEvent.of(event)))
        .add(
            View.of("div.player-room", stage(), notices.view()),
            bar(link).visible(() -> options.get().controls),
            View.of("p.unseen").attr("role", "status").say(() -> announcement));
    canvas
        .cursor()
        .handle(this::pressSpace, cell -> draw(cell, 0), cell -> announcement = describe(cell));
  }

  private boolean isEditable() {
    return options.get().editable;
  }

  private View stage() {
    Tool hand = new HandTool(canvas);
    ToolBar tools = new ToolBar(canvas);
    tools.add("life.pencil", "pencil", pencil);
    tools.add("life.hand", "hand", hand);
    View board = canvas.view();
    board
        .watch(this::isEditable, on -> canvas.setTool(on ? pencil : hand))
        .attr("aria-label", () -> Texts.of(isEditable() ? "canvas.board" : "element.board"));
    View done = View.of("span.button.player-done").attr("aria-hidden", "true").say("player.done");
    View stage =
        View.of(
            "div.stage",
            board,
            done.on("mousedown", Event::preventDefault).onClick(() -> board.element().blur()),
            tools.view().visible(() -> isEditable() && options.get().controls),
            ZoomBar.of(canvas, runner.aim::fit).visible(() -> options.get().controls));
    leaveScrollingToThePage(stage.element(), board.element());
    // With no button for it, a reader can still stop the motion.
    board.onClick(
        () -> {
          if (!options.get().controls && !isEditable()) {
            toggle();
          }
        });
    return stage;
  }

  /** The wheel moves the board only with Ctrl, and a finger only once the board has been tapped. */
  private static void leaveScrollingToThePage(HTMLElement stage, HTMLElement board) {
    EventListener<Event> filter =
        event -> {
          UiEvent input = UiEvent.of(event);
          if (event.getType().equals("wheel")
              ? !input.ctrlKey && !input.metaKey
              : input.pointerType.equals("touch") && stage.querySelector(".board:focus") != board) {
            event.stopPropagation();
          }
        };
    stage.addEventListener("wheel", filter, true);
    stage.addEventListener("pointermove", filter, true);
  }

  private View bar(Supplier<String> link) {
    View open = PlayerSlots.appLink(() -> link.get().isEmpty() ? null : link.get());
    return View.of(
        "div.player-bar",
        View.of(
            "div.bar-buttons",
            Controls.iconButton("ui.reset", "rotate-ccw", this::reset),
            Controls.playButton(this::isRunning, this::toggle),
            Controls.iconButton("ui.step", "step-forward", this::step)),
        View.of(
            "dl.player-figures",
            Controls.readout("life.generation", () -> Texts.figure(runner.status().generation())),
            Controls.readout("life.population", () -> Texts.figure(runner.status().population()))),
        open);
  }

  private boolean isRunning() {
    return runner.session.player().isPlaying() || runner.session.player().jump() != null;
  }

  private void toggle() {
    runner.setPlaying(!isRunning());
  }

  private void step() {
    runner.tell(SmallSession::step);
  }

  private void reset() {
    runner.tell(SmallSession::reset);
  }

  private void pressSpace(Cell cell) {
    if (isEditable()) {
      draw(cell, pencil.opposite(cell));
    } else {
      toggle();
    }
  }

  private void draw(Cell cell, int state) {
    if (isEditable()) {
      pencil.commit(new Stroke(cell.x(), cell.y()), state);
      canvas.paint();
      announcement = describe(cell);
    }
  }

  private Message describe(Cell cell) {
    return CursorWords.of(canvas, cell, runner.status().report().states);
  }

  /** A key that is used here does not reach the host page's own shortcuts. */
  private void press(Event event, UiEvent key) {
    boolean plain = !key.ctrlKey && !key.metaKey && !key.altKey;
    if (key.defaultPrevented || (plain && act(key.key(), event.getTarget()))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  private boolean act(String key, EventTarget target) {
    boolean onBoard = target == canvas.view().element();
    switch (onBoard || !(key.equals(" ") || key.equals("Enter")) ? Ascii.lowerCase(key) : "") {
      case " ", "enter" -> toggle();
      case "n" -> step();
      case "r" -> reset();
      case "f" -> runner.aim.fit();
      case "+", "=" -> canvas.zoom(ZoomBar.STEP);
      case "-" -> canvas.zoom(1 / ZoomBar.STEP);
      default -> {
        return false;
      }
    }
    return true;
  }
}
