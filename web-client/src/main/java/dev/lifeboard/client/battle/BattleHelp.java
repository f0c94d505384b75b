package dev.lifeboard.client.battle;

import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import java.util.List;

/** Writes the Battle mode's Help. */
final class BattleHelp {
  private static final String KEY = "battle.help.";

  private BattleHelp() {}

  static void install(Shell shell) {
    View caveats = View.of("ul");
    for (String caveat : List.of("classic", "mirror", "fairness")) {
      caveats.add(View.of("li").say(KEY + caveat));
    }
    shell
        .help()
        .add(
            topic("rules", "life", "colour", "ties"),
            topic("endings", "elimination", "coexistence", "limit"),
            topic("playing", "paint", "stamps", "start", "reset", "speed", "challenge", "files"),
            Controls.section(KEY + "honest", caveats),
            Controls.section(
                "help.reading",
                View.of("ul", Controls.reading(KEY + "turney", "arxiv.org/abs/2004.02720"))));
  }

  private static View topic(String title, String... terms) {
    return Controls.section(KEY + title, Controls.terms(KEY, List.of(terms)));
  }
}
