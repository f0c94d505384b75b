package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.editor.Sprite;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.PackedFrame;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.teavm.jso.JSObject;

/** The parts of the page that the editing tools work with. */
record EditingContext(Shell shell, Simulation simulation, BoardCanvas canvas) {
  private static final String LOST = "lost";

  Status status() {
    return simulation.status();
  }

  /** Sends a command, and says so if its reply counts cells that it lost. */
  <A extends JSObject> Later<PackedNumber> change(Command<A, PackedNumber> command, A arguments) {
    return change(command, arguments, "edit.lost");
  }

  <A extends JSObject> Later<PackedNumber> change(
      Command<A, PackedNumber> command, A arguments, String lossKey) {
    return simulation
        .run(command, arguments)
        .then(
            reply -> {
              shell.notices().dismiss(LOST);
              if (reply.unpack().signum() > 0) {
                shell.notices().brief(LOST, Message.of(lossKey, reply.unpack()));
              }
            });
  }

  /** Draws the cells that this command gives frames of, which lie in {@code source}. */
  Sprite sprite(Command<PackedFrame, PackedFrame> command, Box source) {
    Sprite.Cells cells =
        new Sprite.Cells() {
          @Override
          public Later<Frame> frame(Viewport viewport) {
            PackedFrame empty = PackedFrame.of(new Frame(viewport, new byte[0]));
            return simulation.link().call(command, empty).map(picture -> picture.unpack());
          }

          /**
           * Where a board has several states they keep their colours, which one tint would lose.
           */
          @Override
          public int colourOf(Frame frame, int sample) {
            StatusReport board = status().report();
            boolean own =
                frame.viewport().shrink() == 0
                    && sample < board.states
                    && (sample > 1 || board.colours != null);
            return own ? status().colourOf(sample) : Sprite.colour();
          }

          @Override
          public boolean isCounted(int state) {
            return state != 0 && (status().report().marks >> state & 1) == 0;
          }
        };
    return new Sprite(canvas, cells, source);
  }

  /** Speaks a box's size and its corner, counted as people see the field. */
  void announce(String key, Box box) {
    shell.announce(describe(key, box));
  }

  /** A message whose values are a box's width, height, column and row. */
  Message describe(String key, Box box) {
    Topology field = canvas.field();
    BigInteger column = box.x().subtract(BigInteger.valueOf(field.left()));
    BigInteger row = box.y().subtract(BigInteger.valueOf(field.top()));
    return Message.of(key, box.width(), box.height(), column, row);
  }
}
