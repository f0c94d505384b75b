package dev.lifeboard.engine.format;

/** Golly's macrocell format, which opens with {@code [M2]}. */
final class MacrocellCodec implements Codec {
  @Override
  public boolean isNamedBy(String line) {
    return Text.has(line, 0, "[m2]");
  }

  @Override
  public PatternFile read(Candidate at) {
    return MacrocellReader.read(at.lines());
  }

  @Override
  public String write(PatternFile file) {
    return MacrocellWriter.write(file);
  }
}
