package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import java.util.ArrayList;
import java.util.List;

/** Gathers a file's name, author and comments as it is read, and writes them out again. */
final class Metadata {
  /** Golly cuts a line of over 20,000 bytes in two, and would read the second half as cells. */
  private static final int LONGEST_LINE = 4000;

  private String name = "";
  private String author = "";
  private final List<String> comments = new ArrayList<>();
  private int room = Limits.COMMENTS;

  /** Takes a line such as {@code #N Glider}, {@code #O Richard Guy} or {@code #C A spaceship}. */
  void takeTagged(String line) {
    char tag = line.length() > 1 ? line.charAt(1) : ' ';
    boolean tagged = "NOCcD".indexOf(tag) >= 0 && Characters.skipWord(line, 0) == 2;
    if (tagged && tag == 'N' && name.isEmpty()) {
      name = kept(Characters.after(line, 2));
    } else if (tagged && tag == 'O' && author.isEmpty()) {
      author = kept(Characters.after(line, 2));
    } else {
      take(line.substring(tagged ? 2 : 1));
    }
  }

  /** Takes what follows a comment's mark, which may be {@code Name: ...} or {@code Author: ...}. */
  void take(String comment) {
    String text = Characters.after(comment, 0);
    if (name.isEmpty() && Characters.has(text, 0, "name:")) {
      name = kept(Characters.after(text, 5));
    } else if (author.isEmpty() && Characters.has(text, 0, "author:")) {
      author = kept(Characters.after(text, 7));
    } else if (room > 0) {
      // Comments hold tables and diagrams, so only the one blank after the mark goes.
      comments.add(kept(comment.startsWith(" ") ? comment.substring(1) : comment));
    } else {
      room = -1;
    }
  }

  void setName(String name) {
    this.name = kept(name);
  }

  String name() {
    return name;
  }

  String author() {
    return author;
  }

  List<String> comments() {
    return comments;
  }

  boolean wereCut() {
    return room < 0;
  }

  /** Writes a file's words with these three prefixes; no line break in them can start a line. */
  static void write(
      StringBuilder out, PatternFile file, String name, String author, String comment) {
    if (!file.name().isEmpty()) {
      writeLine(out, name, file.name(), comment);
    }
    if (!file.author().isEmpty()) {
      writeLine(out, author, file.author(), comment);
    }
    for (String line : file.comments()) {
      // A reader takes one blank off after the mark, so an indented line needs one to spare.
      String indented = line.startsWith(" ") ? comment.trim() + " " : comment;
      writeLine(out, line.isEmpty() ? comment.trim() : indented, line, comment);
    }
  }

  private static void writeLine(StringBuilder out, String prefix, String text, String further) {
    out.append(prefix);
    int length = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (++length > LONGEST_LINE && !Character.isLowSurrogate(c)) {
        out.append('\n').append(further);
        length = 1;
      }
      out.append(Excerpt.isControl(c) && c != '\t' ? ' ' : c);
    }
    out.append('\n');
  }

  private String kept(String text) {
    String kept = text.substring(0, Math.max(0, Math.min(text.length(), room)));
    room = kept.length() < text.length() ? -1 : Math.max(0, room - text.length() - 1);
    return kept;
  }
}
