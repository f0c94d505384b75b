package dev.lifeboard.engine.format;

import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.Ascii;

/** The plain portable bitmap: {@code P1}, a width, a height, and digits in lines of any length. */
final class PbmCodec implements Codec {
  @Override
  public boolean startsAt(Candidate at) {
    if (!at.line().startsWith("P1") || Characters.skipWord(at.line(), 0) != 2) {
      return false;
    }
    // "P1" is also a likely title for a still life, whose rows are all of one length.
    String size = at.line().length() > 2 ? Characters.after(at.line(), 2) : at.next();
    LineScanner rows = at.ahead();
    rows.nextFilled();
    boolean title = BoardCodec.isRow(size) && rows.nextLine().length() == size.length();
    return !title && (size.startsWith("#") || (!size.isEmpty() && Ascii.isDigit(size.charAt(0))));
  }

  @Override
  public PatternFile read(Candidate at) {
    PatternFileBuilder draft = at.draftWithTitle();
    LineScanner lines = at.fromComments();
    int[] size = new int[2];
    int sides = 0;
    int pixels = 0;
    do {
      String line = lines.line();
      for (int index = lines.number() == at.number() ? 2 : 0; index < line.length(); index++) {
        char c = line.charAt(index);
        if (c == '#') {
          draft.words().take(line.substring(index + 1));
          break;
        } else if (sides < 2 && Ascii.isDigit(c)) {
          size[sides] = NumberScanner.withDigit(size[sides], lines, index);
          if (size[sides] == 0 || size[sides] > Topology.MAX_SIDE) {
            throw lines.error("format.board.size", Topology.MAX_SIDE);
          }
          sides += index + 1 < line.length() && Ascii.isDigit(line.charAt(index + 1)) ? 0 : 1;
        } else if (c == '0' || c == '1') {
          if (pixels == size[0] * size[1]) {
            throw lines.errorAt(index, "format.pbm.extra", size[0], size[1]);
          }
          draft.run(pixels % size[0], pixels++ / size[0], 1, c - '0');
        } else if (!Characters.isBlank(c)) {
          throw lines.unexpected(index, "format.board.stray");
        }
      }
    } while (lines.nextFilled()
        && (sides < 2 || pixels < size[0] * size[1] || BoardCodec.isRow(lines.line())));
    if (sides < 2) {
      throw lines.error("format.expectedNumber");
    }
    if (pixels < size[0] * size[1]) {
      draft.refuseAsCutOff("format.cutOff.pbm", pixels, size[0] * size[1]);
    }
    return draft.finishTable(size[0], size[1]);
  }
}
