package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.DOWN_X;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.DOWN_Y;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.EMPTY;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.OLD_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PARITY;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PIECES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PIECES_END;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PIECE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RANGE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RIGHT_X;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RIGHT_Y;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SOURCE_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SOURCE_X;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SOURCE_Y;

import java.util.ArrayList;
import java.util.List;

/** The plan for one tile of the next generation: which of its cells can be occupied, and why. */
final class Job {
  /** The cells of a tile that appear in an area, in one copy of the field. */
  private record Piece(Tile tile, FieldCopy copy, Area area) {}

  private final Place place;
  private final List<Piece> pieces = new ArrayList<>();
  private Area area;

  Job(Place place, Area area) {
    this.place = place;
    this.area = area;
  }

  Place place() {
    return place;
  }

  Area area() {
    return area;
  }

  /** Takes in a tile whose cells appear in one area, and have another of this job's in range. */
  void add(Tile tile, FieldCopy copy, Area seen, Area reached) {
    pieces.add(new Piece(tile, copy, seen));
    area = area.union(reached);
  }

  int pieceWords() {
    return pieces.size() * PIECE_WORDS;
  }

  /** Writes all of the job but its new tile, with its pieces from another address on. */
  void writeTo(int[] memory, int job, int firstPiece, int originParity) {
    area.moved(-place.x(), -place.y()).writeTo(memory, job);
    memory[job + OLD_TILE] = memory[EMPTY];
    memory[job + PARITY] = originParity;
    memory[job + PIECES] = firstPiece;
    memory[job + PIECES_END] = firstPiece + pieceWords();
    int range = memory[RANGE];
    int at = firstPiece;
    for (Piece piece : pieces) {
      Place source = piece.tile.place();
      FieldCopy copy = piece.copy;
      if (source.equals(place)) {
        memory[job + OLD_TILE] = piece.tile.address();
      }
      Area part = piece.area.within(area.grown(range));
      part.moved(range - (area.left() & -32), range - area.top()).writeTo(memory, at);
      memory[at + SOURCE_TILE] = piece.tile.address();
      memory[at + SOURCE_X] = copy.sourceX(part.left(), part.top()) - source.x();
      memory[at + SOURCE_Y] = copy.sourceY(part.left(), part.top()) - source.y();
      memory[at + RIGHT_X] = copy.xx();
      memory[at + RIGHT_Y] = copy.xy();
      memory[at + DOWN_X] = copy.yx();
      memory[at + DOWN_Y] = copy.yy();
      at += PIECE_WORDS;
    }
  }
}
