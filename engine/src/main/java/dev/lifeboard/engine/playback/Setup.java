package dev.lifeboard.engine.playback;

/** The start, and all else that is needed besides the board to resume a session. */
public record Setup(Start start, Size size, boolean soupChosen, boolean edited) {}
