package dev.lifeboard.engine.script;

import java.util.ArrayList;
import java.util.List;

/** Reads the marks of one family, LABEL, ARROW or POLY, and the commands that style later ones. */
final class MarkReader {
  final String family;
  String colour = "";
  private final Tokens tokens;
  private double size;
  private boolean sizeFixed;
  private double head = 0.2;
  private double alpha = 1;
  private double angle;
  private double[] time = always();
  private double[] velocity = {0, 0};

  MarkReader(String family, double size, Tokens tokens) {
    this.family = family;
    this.size = size;
    this.tokens = tokens;
  }

  private static double[] always() {
    return new double[] {0, Double.POSITIVE_INFINITY, 0};
  }

  /** Reads a command such as LABELSIZE, and says whether it was one of this family's. */
  boolean style(String command) {
    switch (command.startsWith(family) ? command.substring(family.length()) : "") {
      case "SIZE" -> {
        size = tokens.valid(tokens.number(1, 128), size);
        head = family.equals("ARROW") ? tokens.valid(tokens.number(0, 1), head) : head;
        sizeFixed = tokens.take("FIXED");
      }
      case "ALPHA" -> alpha = tokens.valid(tokens.number(0, 1), alpha);
      case "ANGLE" -> {
        angle = tokens.valid(tokens.number(-360, 360), angle);
        tokens.take("FIXED");
      }
      case "T" ->
          time =
              tokens.take("ALL")
                  ? always()
                  : tokens.valid(
                      new double[] {
                        tokens.generation(0), tokens.generation(0), tokens.generation(0)
                      },
                      time);
      case "TRACK" ->
          velocity =
              tokens.take("FIXED")
                  ? new double[2]
                  : tokens.valid(new double[] {tokens.number(), tokens.number()}, velocity);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Reads what follows a mark's command, and adds the words of its x and y to a list. */
  Mark mark(Mark.Kind kind, List<Token> coordinates) {
    List<Double> numbers = new ArrayList<>();
    List<Token> words = new ArrayList<>();
    while (tokens.atNumber()) {
      numbers.add(tokens.number());
      words.add(tokens.last());
    }
    int count = numbers.size() - 1;
    tokens.require(
        switch (kind) {
          case LABEL -> count == 2;
          case ARROW -> count == 4;
          default -> count >= 4 && count % 2 == 0;
        });
    double zoom = tokens.isFaulty() ? 1 : tokens.zoomOf(numbers.remove(count));
    boolean pinned = tokens.take("FIXED");
    String text = kind == Mark.Kind.LABEL ? tokens.text(true) : "";
    if (!tokens.isFaulty()) {
      coordinates.addAll(words.subList(0, count));
    }
    Mark.Style style =
        new Mark.Style(
            colour,
            size,
            sizeFixed,
            head,
            alpha,
            angle,
            time[0],
            time[1],
            time[2],
            velocity[0],
            velocity[1]);
    return new Mark(kind, numbers, zoom, pinned, text, style);
  }
}
