package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.client.life.session.Lattice;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.PartStepper;
import dev.lifeboard.client.life.session.SelectionEditor;
import dev.lifeboard.client.life.session.WorkTracker;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.PackedFrame;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.EditProtocol;
import dev.lifeboard.client.protocol.life.GhostReport;
import dev.lifeboard.client.protocol.life.Landing;
import dev.lifeboard.client.protocol.life.LaneReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.Offset;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.protocol.life.TurnRequest;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSBoolean;

/** Translates the commands of the selection, and holds what was copied and the ghost's cells. */
final class EditCommands {
  private final LifeSession session;
  private final SelectionEditor editor;
  private final FileCommands files;
  private final PartStepper stepper;
  private @Nullable Copied copied;
  private @Nullable Copied ghost;

  /** The ghost before each of its steps since it appeared or was last turned. */
  private final List<Copied> earlierPhases = new ArrayList<>();

  private int pastes;
  private int turns;

  /** A file as it was pasted or copied, and its cells as they are now turned and stepped. */
  private record Copied(PatternFile file, Clip piece) {}

  EditCommands(LifeSession session, FramePublisher publisher, FileCommands files) {
    this.session = session;
    this.editor = session.editor();
    this.files = files;
    stepper = new PartStepper(session);
    publisher.addToStatus(this::report);
  }

  void register(WorkerHost host) {
    host.on(LifeProtocol.SELECT, box -> editor.select(box.unpack()));
    host.run(LifeProtocol.DESELECT, () -> editor.select(null));
    host.run(LifeProtocol.SELECT_ALL, editor::selectAll);
    host.run(LifeProtocol.CLEAR_SELECTION, editor::clear);
    host.run(LifeProtocol.INVERT_SELECTION, editor::invert);
    host.on(LifeProtocol.RANDOMISE_SELECTION, seed -> session.randomiseSelection(seed.intValue()));
    host.answer(LifeProtocol.MOVE_SELECTION, this::move);
    host.answer(
        LifeProtocol.TURN_SELECTION, turn -> PackedNumber.of(editor.turn(turn.transform())));
    host.answer(LifeProtocol.COPY, cut -> copy(cut.booleanValue()));
    host.answer(LifeProtocol.SELECTION_PICTURE, view -> picture(editor.carried().cells(), view));

    host.on(LifeProtocol.STAMP, file -> stamp(clipOf(file.unpack())));
    host.run(LifeProtocol.STAMP_COPIED, () -> stamp(copied));
    host.answer(LifeProtocol.PASTE, file -> JSBoolean.valueOf(paste(file.unpack())));
    host.answer(LifeProtocol.TURN_GHOST, this::turnGhost);
    host.answer(LifeProtocol.LAND_GHOST, this::land);
    host.run(LifeProtocol.USE_GHOST_RULE, () -> session.setRule(ghostRule()));
    host.run(LifeProtocol.OPEN_GHOST, () -> open(ghost().file()));
    host.run(LifeProtocol.CANCEL_GHOST, () -> ghost = null);
    host.answer(LifeProtocol.GHOST_PICTURE, view -> picture(ghostAsItWillLand(), view));
    host.answer(
        EditProtocol.STEP_PART, inside -> PackedNumber.of(stepper.step(inside.booleanValue())));
    host.run(EditProtocol.SHRINK_SELECTION, session::shrinkSelection);
    host.on(EditProtocol.STEP_GHOST, held -> stepGhost(held.unpack()));
    host.run(EditProtocol.STEP_GHOST_BACK, this::stepGhostBack);
    host.answer(
        EditProtocol.GHOST_LANE,
        held -> LaneReport.of(stepper.laneOf(ghost().piece(), ghostRule(), held.unpack())));
    host.answer(EditProtocol.SELECTION_LANE, none -> LaneReport.of(stepper.laneOfSelection()));
  }

  private PackedNumber move(Offset by) {
    session.player().hold(false);
    return PackedNumber.of(editor.move(by.x.unpack(), by.y.unpack()));
  }

  private PackedFile copy(boolean cut) {
    Clip piece = editor.lattice().lifted(editor.copy());
    Board loose = Board.of(session.board().rule(), Topology.INFINITE, piece.cells());
    Board board = loose.withCells(tight(loose).cells());
    if (cut) {
      editor.clear();
    }
    copied = new Copied(PatternFile.of(board), piece);
    return PackedFile.of(copied.file());
  }

  /**
   * What was copied here is always a ghost, so that cutting everything loses no field. A soup that
   * nobody has touched gives way to a pattern that would not work in it.
   */
  private boolean paste(PatternFile file) {
    boolean ours = copied != null && isCopyOf(copied, file);
    WorkTracker work = session.workTracker();
    boolean yields =
        work.origin() == Origin.RANDOM
            && work.edits() == 0
            && !file.board().rule().equals(session.board().rule());
    boolean opens = !ours && (yields || session.board().isEmpty());
    if (opens) {
      open(file);
    } else {
      show(clipOf(file));
    }
    return opens;
  }

  private void stamp(@Nullable Copied clip) {
    if (clip == null) {
      throw new InputException("edit.nothingCopied");
    }
    if (session.board().isEmpty() && !fits(clip.piece().box())) {
      open(clip.file());
    } else {
      show(clip);
    }
  }

  private void show(Copied clip) {
    editor.select(null);
    ghost = clip;
    earlierPhases.clear();
    pastes++;
  }

  private static boolean isCopyOf(Copied clip, PatternFile file) {
    Board ours = clip.file().board();
    return !file.board().topology().hasEdges()
        && file.board().rule().equals(ours.rule())
        && tight(file.board()).cells().equals(ours.cells());
  }

  /** A file has no empty margin, so what comes back from the clipboard gets its own again. */
  private Copied clipOf(PatternFile file) {
    Clip piece = tight(file.board());
    if (copied != null && isCopyOf(copied, file)) {
      return new Copied(file, copied.piece());
    }
    if (piece.cells().isEmpty()) {
      throw new InputException("edit.emptyPaste");
    }
    return new Copied(file, piece);
  }

  private static Clip tight(Board board) {
    Box bounds = board.cells().bounds();
    return new Lattice(board.rule().geometry(), board.topology())
        .lifted(new Clip(bounds == null ? Box.of(0, 0, 1, 1) : bounds, board.cells()));
  }

  private boolean fits(Box box) {
    Topology field = session.board().topology();
    return new Box(
            BigInteger.valueOf(field.left()),
            BigInteger.valueOf(field.top()),
            box.width(),
            box.height())
        .liesOn(field);
  }

  private PackedNumber turnGhost(TurnRequest turn) {
    Lattice plane =
        new Lattice(editor.latticeAfterPaste(ghostRule()).geometry(), Topology.INFINITE);
    Clip piece = ghost().piece();
    Clip turned = plane.turned(piece, turn.transform(), plane.pivotOf(piece.box()));
    ghost = new Copied(ghost().file(), plane.lifted(turned));
    earlierPhases.clear();
    turns++;
    return PackedNumber.of(BigInteger.ZERO);
  }

  private void stepGhost(Box heldAt) {
    Copied before = ghost();
    ghost = new Copied(before.file(), stepper.nextPhase(before.piece(), ghostRule(), heldAt));
    earlierPhases.add(before);
    turns++;
  }

  private void stepGhostBack() {
    if (ghost == null || earlierPhases.isEmpty()) {
      throw new InputException("editing.firstPhase");
    }
    ghost = earlierPhases.remove(earlierPhases.size() - 1);
    turns++;
  }

  private Rule ghostRule() {
    return ghost().file().board().rule();
  }

  private PackedNumber land(Landing at) {
    Clip piece =
        editor.latticeAfterPaste(ghostRule()).landed(ghost().piece(), at.x.unpack(), at.y.unpack());
    BigInteger lost = editor.paste(piece, ghostRule(), at.mode());
    ghost = null;
    return PackedNumber.of(lost);
  }

  private void open(PatternFile file) {
    files.open(file, Origin.FILE);
    ghost = null;
  }

  private Pattern ghostAsItWillLand() {
    Pattern cells = ghost().piece().cells();
    return session.board().isEmpty() ? cells : cells.carried(ghostRule(), session.board().rule());
  }

  private Copied ghost() {
    if (ghost == null) {
      throw new InputException("edit.nothingCopied");
    }
    return ghost;
  }

  private static PackedFrame picture(Pattern cells, PackedFrame view) {
    Viewport viewport = view.unpack().viewport();
    Raster raster = viewport.raster();
    cells.draw(raster);
    return PackedFrame.of(new Frame(viewport, raster.samples()));
  }

  private void report(StatusReport status) {
    Box selection = editor.selection();
    if (selection != null) {
      status.selection = PackedBox.of(selection);
    }
    if (ghost != null) {
      Box box = ghost.piece().box();
      status.ghost =
          GhostReport.of(box, ghost.file().board().rule().toString(), fits(box), pastes, turns);
    }
  }
}
