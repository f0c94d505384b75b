package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.PackedFrame;
import dev.lifeboard.client.protocol.PackedMetadata;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.Report;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** All that the Life mode's worker can be asked, and all that it says unasked. */
public final class LifeProtocol {

  /** Sent after every command. */
  public static final Report<StatusReport> STATUS = new Report<>("status");

  /** Sent when there is something new to see and the page has shown the last one. */
  public static final Report<FrameReport> FRAME = new Report<>("frame");

  /** Says why a run stopped by itself. */
  public static final Report<PackedText> HALTED = new Report<>("halted");

  /** Gives the name of the kernel. */
  public static final Command<EngineOptions, JSString> ENGINE = new Command<>("engine");

  /** Has the worker fetch the rest of its script ahead of need. */
  public static final Command<None, None> PREPARE = new Command<>("prepare");

  public static final Command<ViewRequest, None> VIEW = new Command<>("view");

  /** Asks, through the status, for the whole board to be brought into view. */
  public static final Command<None, None> FIT = new Command<>("fit");

  public static final Command<None, None> SHOWN = new Command<>("shown");
  public static final Command<ForecastRequest, None> FORECAST = new Command<>("forecast");

  /** Takes whether the person prefers reduced motion. */
  public static final Command<JSBoolean, None> PLAY = new Command<>("play");

  public static final Command<None, None> PAUSE = new Command<>("pause");
  public static final Command<None, None> STEP = new Command<>("step");
  public static final Command<JSString, BoardSummary> GO_TO = new Command<>("goTo");
  public static final Command<JSString, BoardSummary> ADVANCE = new Command<>("advance");

  /** Holds the run while a gesture is under way. */
  public static final Command<JSBoolean, None> HOLD = new Command<>("hold");

  public static final Command<JSBoolean, None> HIDE = new Command<>("hide");
  public static final Command<JSBoolean, None> ALLOW_FLASHING = new Command<>("allowFlashing");
  public static final Command<JSBoolean, None> LAB_MODE = new Command<>("labMode");

  public static final Command<TypedText, None> TYPE = new Command<>("type");
  public static final Command<None, None> APPLY_RULE = new Command<>("applyRule");
  public static final Command<JSString, None> SET_RULE = new Command<>("setRule");
  public static final Command<NeighbourCounts, None> TOGGLE_COUNTS = new Command<>("toggleCounts");
  public static final Command<EdgeChange, EdgeOutcome> SET_EDGES = new Command<>("setEdges");
  public static final Command<None, None> APPLY_PENDING = new Command<>("applyPending");
  public static final Command<None, None> CANCEL_PENDING = new Command<>("cancelPending");
  public static final Command<None, None> ACCEPT_SIZE = new Command<>("acceptSize");
  public static final Command<None, None> RESET = new Command<>("reset");
  public static final Command<None, None> CLEAR = new Command<>("clear");

  /** Takes the seed. */
  public static final Command<JSNumber, None> RANDOMISE = new Command<>("randomise");

  public static final Command<PresetChoice, None> PLACE_PRESET = new Command<>("placePreset");

  /** Takes the state that drawing, inverting and randomising give to cells. */
  public static final Command<JSNumber, None> PICK_STATE = new Command<>("pickState");

  public static final Command<None, StateNames> STATE_NAMES = new Command<>("stateNames");
  public static final Command<Painting, None> PAINT = new Command<>("paint");
  public static final Command<CellEdit, None> SET_CELL = new Command<>("setCell");

  public static final Command<LoadRequest, BoardSummary> LOAD = new Command<>("load");
  public static final Command<None, BoardSummary> DESCRIBE = new Command<>("describe");
  public static final Command<None, SharedBoard> BOARD = new Command<>("board");
  public static final Command<None, PackedMetadata> METADATA = new Command<>("metadata");
  public static final Command<PackedMetadata, None> REWORD = new Command<>("reword");

  /** Has play wait at a generation, or at none if it is negative. */
  public static final Command<PackedNumber, None> LIMIT = new Command<>("limit");

  public static final Command<None, SavedBoard> SAVE = new Command<>("save");

  /** Saves the piece of work with this number, as its last edit left it. */
  public static final Command<JSNumber, SavedBoard> SAVE_EDITED = new Command<>("saveEdited");

  public static final Command<Resumption, None> RESUME = new Command<>("resume");

  public static final Command<PackedBox, None> SELECT = new Command<>("select");
  public static final Command<None, None> DESELECT = new Command<>("deselect");
  public static final Command<None, None> SELECT_ALL = new Command<>("selectAll");
  public static final Command<None, None> CLEAR_SELECTION = new Command<>("clearSelection");
  public static final Command<None, None> INVERT_SELECTION = new Command<>("invertSelection");
  public static final Command<JSNumber, None> RANDOMISE_SELECTION =
      new Command<>("randomiseSelection");

  /** Gives the number of cells that were lost, as do turning and landing. */
  public static final Command<Offset, PackedNumber> MOVE_SELECTION = new Command<>("moveSelection");

  public static final Command<TurnRequest, PackedNumber> TURN_SELECTION =
      new Command<>("turnSelection");

  /** Takes whether to cut. */
  public static final Command<JSBoolean, PackedFile> COPY = new Command<>("copy");

  /** Takes an empty frame, and fills it. */
  public static final Command<PackedFrame, PackedFrame> SELECTION_PICTURE =
      new Command<>("selectionPicture");

  public static final Command<PackedFile, None> STAMP = new Command<>("stamp");
  public static final Command<None, None> STAMP_COPIED = new Command<>("stampCopied");

  /** As a stamp, but an empty board opens the file. Gives whether it did. */
  public static final Command<PackedFile, JSBoolean> PASTE = new Command<>("paste");

  public static final Command<TurnRequest, PackedNumber> TURN_GHOST = new Command<>("turnGhost");
  public static final Command<Landing, PackedNumber> LAND_GHOST = new Command<>("landGhost");
  public static final Command<None, None> USE_GHOST_RULE = new Command<>("useGhostRule");
  public static final Command<None, None> OPEN_GHOST = new Command<>("openGhost");
  public static final Command<None, None> CANCEL_GHOST = new Command<>("cancelGhost");
  public static final Command<PackedFrame, PackedFrame> GHOST_PICTURE =
      new Command<>("ghostPicture");

  public static final Command<None, None> UNDO = new Command<>("undo");
  public static final Command<None, None> REDO = new Command<>("redo");

  /** While this is on, changes are one step of Undo. */
  public static final Command<JSBoolean, None> GESTURE = new Command<>("gesture");

  public static final Command<PackedNumber, None> SEEK = new Command<>("seek");
  public static final Command<PackedNumber, None> SEEK_BY = new Command<>("seekBy");
  public static final Command<PackedNumber, PopulationSample> SAMPLE = new Command<>("sample");
  public static final Command<None, PopulationCsv> POPULATIONS = new Command<>("populations");

  private LifeProtocol() {}
}
