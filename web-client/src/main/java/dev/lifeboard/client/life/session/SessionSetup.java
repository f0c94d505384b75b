package dev.lifeboard.client.life.session;

/**
 * The start, and all else that is needed besides the board to resume a session.
 *
 * @param soupChosen whether the typed seed and density are to replace the start
 * @param settledSeed the seed as typed when the start was chosen, as is the density
 */
public record SessionSetup(
    Start start,
    Size size,
    boolean soupChosen,
    boolean edited,
    String settledSeed,
    String settledDensity) {}
