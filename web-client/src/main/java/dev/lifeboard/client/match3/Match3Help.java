package dev.lifeboard.client.match3;

import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import java.util.List;

/** Writes the match-three mode's Help. */
final class Match3Help {
  private static final List<String> TOPICS =
      List.of("play", "score", "par", "daily", "steps", "own", "share");
  private static final List<String> KEYS = List.of("move", "choose", "swap", "cancel");

  private Match3Help() {}

  static void install(Shell shell) {
    for (String topic : TOPICS) {
      String key = "match3.help." + topic;
      shell.help().add(Controls.section(key, View.of("p").say(key + ".text")));
    }
    for (String keys : KEYS) {
      String key = "match3.keys." + keys;
      shell.shortcuts().describe(() -> Texts.of(key), key + ".does");
    }
  }
}
