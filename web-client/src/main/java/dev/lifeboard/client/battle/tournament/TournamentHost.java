package dev.lifeboard.client.battle.tournament;

import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Setup;

/** What the Battle page lends to a tournament. */
public interface TournamentHost {
  Setup start();

  /** Puts a challenge on the board, for its red army to be drawn. */
  void draw(Setup challenge);

  /** Puts a battle on the board and plays it. */
  void watch(Setup battle);

  /** The budget's meter, Random army and Clear. */
  View armyTools();
}
