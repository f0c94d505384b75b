package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.PackedNumber;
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
