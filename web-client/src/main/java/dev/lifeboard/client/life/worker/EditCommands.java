package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.files.PackedFile;
import dev.lifeboard.client.life.session.Clip;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.SelectionEditor;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Translates the commands of the selection, and holds what was copied and the ghost's cells. */
final class EditCommands {
  private final LifeSession session;
  private final SelectionEditor editor;
  private final FileCommands files;
  private @Nullable Copied copied;
  private @Nullable Copied ghost;
  private int pastes;
  private int turns;

  /** A file as it was pasted or copied, and its cells as they are now turned, from (0, 0). */
  private record Copied(PatternFile file, Clip piece) {
    Copied with(Clip other) {
      return new Copied(file, other.at(BigInteger.ZERO, BigInteger.ZERO));
    }
  }

  EditCommands(LifeSession session, FramePublisher publisher, FileCommands files) {
    this.session = session;
    this.editor = session.editor();
    this.files = files;
    publisher.addToStatus(this::report);
  }

  void register(WorkerHost host) {
    host.on("select", box -> editor.select(box.has("x") ? Wire.box(box) : null));
    host.on("selectAll", nothing -> editor.selectAll());
    host.on("selection.clear", nothing -> editor.clear());
    host.on("selection.invert", nothing -> editor.invert());
    host.on("selection.randomise", seed -> session.randomiseSelection(seed.integer("seed")));
    host.answer("selection.move", this::move);
    host.answer("selection.turn", turn -> lost(editor.turn(turnIn(turn))));
    host.answer("selection.copy", options -> copy(options.flag("cut")));
    host.answer("selection.picture", view -> picture(editor.carried().cells(), view));

    host.on("stamp", this::stamp);
    host.answer("paste", arguments -> paste(PackedFile.unpack(arguments.child("file"))));
    host.on("ghost.turn", this::turnGhost);
    host.answer("ghost.land", this::land);
    host.on("ghost.open", nothing -> open(ghost().file()));
    host.on("ghost.cancel", nothing -> ghost = null);
    host.answer("ghost.picture", view -> picture(ghost().piece().cells(), view));
  }

  private Data move(Data by) {
    session.player().hold(false);
    return lost(editor.move(by.big("x"), by.big("y")));
  }

  private Data copy(boolean cut) {
    Clip piece = editor.copy().at(BigInteger.ZERO, BigInteger.ZERO);
    Board board = Board.of(session.board().rule(), Topology.INFINITE, tight(piece.cells()).cells());
    if (cut) {
      editor.clear();
    }
    copied = new Copied(PatternFile.of(board), piece);
    return PackedFile.pack(copied.file());
  }

  /** What was copied here is always a ghost, so that cutting everything loses no field. */
  private Data paste(PatternFile file) {
    boolean ours = copied != null && isCopyOf(copied, file);
    boolean opens = !ours && session.board().population().signum() == 0;
    if (opens) {
      open(file);
    } else {
      show(clipOf(file));
    }
    return Data.create().put("opened", opens);
  }

  /** With no "file" it takes what was last copied here. */
  private void stamp(Data arguments) {
    Copied clip =
        arguments.has("file") ? clipOf(PackedFile.unpack(arguments.child("file"))) : copied;
    if (clip == null) {
      throw new InputException("edit.nothingCopied");
    }
    if (session.board().population().signum() == 0 && !fits(clip.piece().box())) {
      open(clip.file());
    } else {
      show(clip);
    }
  }

  private void show(Copied clip) {
    editor.select(null);
    ghost = clip;
    pastes++;
  }

  private static boolean isCopyOf(Copied clip, PatternFile file) {
    Board ours = clip.file().board();
    return !file.board().topology().isFinite()
        && file.board().rule().equals(ours.rule())
        && tight(file.board().cells()).cells().equals(ours.cells());
  }

  /** A file has no empty margin, so what comes back from the clipboard gets its own again. */
  private Copied clipOf(PatternFile file) {
    Clip piece = tight(file.board().cells());
    if (copied != null && isCopyOf(copied, file)) {
      return new Copied(file, copied.piece());
    }
    if (piece.cells().isEmpty()) {
      throw new InputException("edit.emptyPaste");
    }
    return new Copied(file, piece);
  }

  private static Clip tight(Pattern cells) {
    Box bounds = cells.bounds();
    return new Clip(bounds == null ? Box.of(0, 0, 1, 1) : bounds, cells)
        .at(BigInteger.ZERO, BigInteger.ZERO);
  }

  private boolean fits(Box box) {
    Topology field = session.board().topology();
    return !field.isFinite() || Box.of(0, 0, field.width(), field.height()).contains(box);
  }

  private void turnGhost(Data turn) {
    ghost = ghost().with(ghost().piece().turned(turnIn(turn)));
    turns++;
  }

  private Data land(Data at) {
    Clip piece = ghost().piece().at(at.big("x"), at.big("y"));
    BigInteger lost = editor.paste(piece, ghost().file().board().rule(), at.flag("inPlace"));
    ghost = null;
    return lost(lost);
  }

  private void open(PatternFile file) {
    files.open(file, Origin.FILE);
    ghost = null;
  }

  private Copied ghost() {
    if (ghost == null) {
      throw new InputException("edit.nothingCopied");
    }
    return ghost;
  }

  private static Transform turnIn(Data arguments) {
    return arguments.choice("turn", Transform.values());
  }

  private static Data lost(BigInteger cells) {
    return Data.create().put("lost", cells);
  }

  private static Data picture(Pattern cells, Data view) {
    Viewport viewport = Frame.from(view).viewport();
    Raster raster = viewport.raster();
    cells.draw(raster);
    return new Frame(viewport, raster.samples()).toData();
  }

  private void report(Data status) {
    Box selection = editor.selection();
    if (selection != null) {
      status.put("selection", Wire.of(selection));
    }
    if (ghost != null) {
      Data about = Wire.of(ghost.piece().box()).put("pastes", pastes).put("turns", turns);
      about.put("rule", ghost.file().board().rule().toString());
      status.put("ghost", about.put("fits", fits(ghost.piece().box())));
    }
  }
}
