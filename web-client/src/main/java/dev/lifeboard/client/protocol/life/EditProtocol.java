package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedNumber;
import org.teavm.jso.core.JSBoolean;

/** The commands of the editing tools that come after the first download. */
public final class EditProtocol {
  /** Takes whether to step the inside or the rest, and gives the number of cells dropped. */
  public static final Command<JSBoolean, PackedNumber> STEP_PART = new Command<>("stepPart");

  public static final Command<None, None> SHRINK_SELECTION = new Command<>("shrinkSelection");

  /** Takes the cell that the ghost is held by. */
  public static final Command<PackedBox, None> STEP_GHOST = new Command<>("stepGhost");

  public static final Command<None, None> STEP_GHOST_BACK = new Command<>("stepGhostBack");

  /** Takes the cell that the ghost is held by. */
  public static final Command<PackedBox, LaneReport> GHOST_LANE = new Command<>("ghostLane");

  public static final Command<None, LaneReport> SELECTION_LANE = new Command<>("selectionLane");

  private EditProtocol() {}
}
