package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Transform;
import java.math.BigInteger;

/** Sets up selecting and pasting, and sends each action to the ghost or else to the selection. */
public final class Editing {
  private final EditingContext bench;
  private final SelectTool select;
  private final GhostTool ghost;
  private final Clipboard clipboard;

  public Editing(Shell shell, Simulation simulation, BoardCanvas canvas, FileLink files) {
    bench = new EditingContext(shell, simulation, canvas);
    select = new SelectTool(bench);
    ghost = new GhostTool(bench);
    clipboard = new Clipboard(bench, files);
  }

  public void install(ToolBar tools) {
    BoardCanvas canvas = bench.canvas();
    tools.add("edit.select", "square-dashed", select);
    canvas.addOverlay(select);
    canvas.addOverlay(ghost);
    canvas.view().watch(() -> bench.status().selection(), box -> showSelection());
    bench.shell().stage().add(new EditBars(bench, this, select, ghost, clipboard).views());
    bench.shell().state("editing", () -> ghost.isShown() || isSelecting() || hasSelection());
    new EditKeys(bench, this, ghost, clipboard).install();
  }

  /** Shows the pattern in this text as a ghost, or says why it cannot. */
  public void stamp(String text) {
    clipboard.stamp(text);
  }

  /** As a stamp, but an empty board opens a file from elsewhere; the reply says if it "opened". */
  public Later<Data> paste(Data file) {
    return bench.simulation().link().call("paste", Data.create().put("file", file));
  }

  void chooseSelectTool() {
    bench.canvas().setTool(select);
  }

  boolean hasSelection() {
    return bench.status().selection() != null;
  }

  boolean isSelecting() {
    return select.equals(bench.canvas().tool());
  }

  void selectAll() {
    chooseSelectTool();
    bench.simulation().run("selectAll");
  }

  void deselect() {
    bench.simulation().run("select");
  }

  /** Does "clear", "invert" or "randomise" to the selection. */
  void fill(String how) {
    bench.simulation().run("selection." + how, Data.create().put("seed", Browser.newSeed()));
  }

  void turn(Transform turn) {
    String command = ghost.isShown() ? "ghost.turn" : "selection.turn";
    bench.change(command, Data.create().put("turn", turn));
  }

  void nudge(int dx, int dy) {
    if (ghost.isShown()) {
      ghost.nudge(dx, dy);
    } else {
      Data by = Data.create().put("x", BigInteger.valueOf(dx)).put("y", BigInteger.valueOf(dy));
      bench.change("selection.move", by);
    }
  }

  private void showSelection() {
    bench.canvas().repaint();
    Box box = bench.status().selection();
    if (box != null) {
      bench.announce("edit.selected", box);
    }
  }
}
