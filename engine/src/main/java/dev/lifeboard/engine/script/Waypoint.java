package dev.lifeboard.engine.script;

/**
 * A view that is reached at a generation, or after a pause there, or a point of interest. Its speed
 * and caption hold on the way to it.
 *
 * @param seconds how long the pause is, or 0
 * @param fits whether the camera keeps the whole pattern in view instead
 * @param linear whether the camera moves evenly, without easing in and out
 * @param speed generations a second, or 0 if the script gives none
 */
public record Waypoint(
    double generation,
    double seconds,
    Shot shot,
    boolean fits,
    boolean linear,
    double speed,
    String caption) {}
