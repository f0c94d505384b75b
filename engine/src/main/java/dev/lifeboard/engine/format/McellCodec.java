package dev.lifeboard.engine.format;

/** MCell's format, which opens with {@code #MCell}. */
final class McellCodec implements Codec {
  @Override
  public boolean isNamedBy(String line) {
    return Characters.has(line, 0, "#mcell");
  }

  @Override
  public PatternFile read(Candidate at) {
    return McellReader.read(at.lines());
  }
}
