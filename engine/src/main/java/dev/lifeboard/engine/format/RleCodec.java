package dev.lifeboard.engine.format;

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
      return Text.count(line, "$") > 1
          && Text.isMostly(line, "0123456789bo$", "")
          && !line.contains(" ");
    }
    boolean spelt = Text.count(line, "0123456789$") > 0 && Text.count(line, "bo") > 0;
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
}
