package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.View;

/** The teacher's or a pupil's part in a class. */
interface Role {
  /** Takes the class as the server now says it is. */
  void hear(Data view);

  /** Does whatever is due. It is called at every render, and a few times a second. */
  void act();

  /** Gives the board back. */
  void end();

  /** What the Learn tab shows. */
  View panel();

  /** A new copy of the line that stays in sight whichever tab or lesson is open. */
  View strip();
}
