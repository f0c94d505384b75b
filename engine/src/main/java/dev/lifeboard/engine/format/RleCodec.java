package dev.lifeboard.engine.format;

import static java.util.Objects.requireNonNull;

/** Run length encoding, known by its header or, failing that, by its letters. */
final class RleCodec implements Codec {
  @Override
  public boolean isNamedBy(String line) {
    return !line.startsWith("#") && !line.startsWith("!") && RleHeader.find(line) != null;
  }

  /** With no header to vouch for them, "boo!" amid words is a word and "1o0" a mistyped row. */
  @Override
  public boolean startsAt(Candidate at) {
    String line = at.line();
    if (line.startsWith("!") || LifeCodec.isXlife(at)) {
      return false;
    }
    if (!RleReader.looksLikeCells(line)) {
      return RleReader.cellsAfterWords(line) > 0
          || (Characters.count(line, "$") > 1
              && Characters.isMostly(line, "0123456789bo$", "")
              && !line.contains(" "));
    }
    if (Characters.count(line, "bo") == line.length()
        && line.length() == at.next().length()
        && TwoSymbols.at(at) != null) {
      return false;
    }
    boolean spelt = Characters.count(line, "0123456789$") > 0 && Characters.count(line, "bo") > 0;
    return !BoardCodec.isRow(at.next())
        && (spelt || at.isAlone() || RleReader.looksLikeCells(at.next()));
  }

  @Override
  public PatternFile read(Candidate at) {
    return RleReader.read(at.fromComments(), at.number());
  }

  @Override
  public String write(PatternFile file) {
    return RleWriter.write(file);
  }

  /** Whether a line that starts as a comment is a whole file, whose line ends were lost. */
  static boolean isFlattened(String line) {
    RleHeader header = RleHeader.find(line);
    return header != null
        && header.dataAt() < line.length()
        && line.indexOf('!', header.dataAt()) > 0;
  }

  static PatternFile readFlattened(Candidate at) {
    int header = requireNonNull(RleHeader.find(at.line())).startsAt();
    String comments = at.line().substring(0, header);
    for (String tag : new String[] {"#N ", "#O ", "#C ", "#c ", "#r ", "#CXRLE "}) {
      comments = comments.replace(" " + tag, "\n" + tag);
    }
    return PatternReader.read(comments + "\n" + at.line().substring(header), at.lines().options());
  }
}
