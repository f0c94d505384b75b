package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.RestOfPage;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.editor.GhostTool;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.Offset;
import dev.lifeboard.client.protocol.life.TurnRequest;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.split.SplitPoint;
import java.math.BigInteger;
import org.teavm.jso.core.JSNumber;

/** Sets up selecting and pasting, and sends each action to the ghost or else to the selection. */
public final class Editing {
  private final EditingContext page;
  private final SelectTool select;
  private final GhostTool ghost;
  private final Clipboard clipboard;
  private boolean hasBars;

  public Editing(Shell shell, Simulation simulation, BoardCanvas canvas, FileLink files) {
    page = new EditingContext(shell, simulation, canvas);
    select = new SelectTool(page);
    ghost = new PastedCells(page).ghost();
    clipboard = new Clipboard(page, files);
  }

  public void install(ToolBar tools) {
    BoardCanvas canvas = page.canvas();
    tools.add("edit.select", "square-dashed", select);
    canvas.addOverlay(select);
    canvas.addOverlay(ghost);
    canvas.view().watch(() -> page.status().selection(), box -> showSelection());
    canvas.view().watch(this::isEditing, this::fetchBarsIf);
    page.simulation().link().once(LifeProtocol.FRAME).then(shown -> fetchBars());
    page.shell().state("editing", this::isEditing);
    new EditKeys(page, this, clipboard).install();
  }

  private boolean isEditing() {
    return hasPiece() || isSelecting();
  }

  private void fetchBarsIf(boolean editing) {
    if (editing) {
      fetchBars().otherwise(problem -> page.shell().notices().warn("editing", problem));
    }
  }

  private Later<?> fetchBars() {
    return hasBars
        ? Later.of(true)
        : RestOfPage.of("life").chain(script -> Texts.fetch("editing")).then(words -> addBars());
  }

  @SplitPoint(SplitPoint.REST)
  private void addBars() {
    if (!hasBars) {
      hasBars = true;
      MoreTools more = new MoreTools(page, ghost);
      page.shell().stage().add(new EditBars(page, this, select, ghost, clipboard, more).views());
      page.shell().stage().add(Coordinates.of(page, select, ghost));
      Redraw.request();
    }
  }

  /** Shows the pattern in this text as a ghost, or says why it cannot. */
  public void stamp(String text) {
    clipboard.stamp(text);
  }

  /** As a stamp, but an empty board opens a file from elsewhere; the reply says if it did. */
  public Later<Boolean> paste(PackedFile file) {
    return page.simulation()
        .link()
        .call(LifeProtocol.PASTE, file)
        .map(opened -> opened.booleanValue());
  }

  void chooseSelectTool() {
    page.canvas().setTool(select);
  }

  boolean hasSelection() {
    return page.status().selection() != null;
  }

  boolean hasPiece() {
    return hasSelection() || ghost.isShown();
  }

  boolean isSelecting() {
    return select.equals(page.canvas().tool());
  }

  void selectAll() {
    chooseSelectTool();
    page.simulation().run(LifeProtocol.SELECT_ALL);
  }

  void deselect() {
    page.simulation().run(LifeProtocol.DESELECT);
  }

  void clear() {
    page.simulation().run(LifeProtocol.CLEAR_SELECTION);
  }

  void invert() {
    page.simulation().run(LifeProtocol.INVERT_SELECTION);
  }

  void randomise() {
    page.simulation().run(LifeProtocol.RANDOMISE_SELECTION, JSNumber.valueOf(Browser.newSeed()));
  }

  void turn(Transform turn) {
    page.change(
        ghost.isShown() ? LifeProtocol.TURN_GHOST : LifeProtocol.TURN_SELECTION,
        TurnRequest.of(turn));
  }

  void nudge(int dx, int dy) {
    Offset by = Offset.of(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
    page.change(LifeProtocol.MOVE_SELECTION, by);
  }

  private void showSelection() {
    page.canvas().repaint();
    Box box = page.status().selection();
    if (box != null) {
      page.announce("edit.selected", box);
    }
  }
}
