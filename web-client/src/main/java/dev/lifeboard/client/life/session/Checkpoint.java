package dev.lifeboard.client.life.session;

import dev.lifeboard.client.packing.HeapSize;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.universe.Cycle;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A board from which later generations can be worked out again, and what it costs to keep. */
final class Checkpoint {

  final Board board;
  final double bytes;

  /** Whether a person made it, so that it does not follow from the checkpoint before. */
  final boolean pinned;

  /** For a pinned one: how the run from it repeats, once that is known. */
  @Nullable Cycle cycle;

  Checkpoint(Board board, boolean pinned) {
    this.board = board;
    this.pinned = pinned;
    this.bytes = bytesBeyond(Pattern.EMPTY);
  }

  BigInteger generation() {
    return board.generation();
  }

  /** What it takes besides what it shares with other cells. */
  double bytesBeyond(Pattern other) {
    return HeapSize.beyond(board, other, pinned);
  }
}
