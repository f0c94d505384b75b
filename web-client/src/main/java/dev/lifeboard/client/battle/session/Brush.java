package dev.lifeboard.client.battle.session;

import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;

/** Paints a copy of a board cell by cell, leaving out whatever a challenge forbids. */
final class Brush {
  private final Armies before;
  private final Armies.Editor editor;
  private final @Nullable Challenge challenge;
  private final Colour ink;
  private int remaining;
  private boolean touchedField;
  private @Nullable Message firstObjection;

  Brush(Armies before, @Nullable Challenge challenge, Colour ink) {
    this.before = before;
    this.editor = before.edit();
    this.challenge = challenge;
    this.ink = ink;
    remaining = challenge == null ? 0 : challenge.remaining(before);
  }

  void touch(int x, int y) {
    touchedField |= before.contains(x, y);
    if (!before.contains(x, y) || editor.at(x, y) == ink) {
      return;
    }
    Message objection =
        challenge == null ? null : challenge.objection(x, before.width(), ink, remaining);
    if (objection == null) {
      editor.set(x, y, ink);
      remaining--;
    } else if (firstObjection == null) {
      firstObjection = objection;
    }
  }

  boolean touchedField() {
    return touchedField;
  }

  BattleSession.Painting painting() {
    return new BattleSession.Painting(editor.done(), firstObjection);
  }
}
