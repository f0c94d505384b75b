package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.analysis.Identification.Kind;
import java.util.List;

/**
 * A mechanism that makes a pattern grow for ever.
 *
 * @param motion how the mechanism repeats; the topmost one, if there are several
 * @param engines how many mechanisms, alike in speed and period, go their separate ways
 * @param output what they add in each period, with each heading of a spaceship apart; empty if that
 *     is not separate objects
 * @param slowestApproach the least speed, in cells a generation, of one part relative to another
 */
public record Growth(
    Kind kind, Motion motion, int engines, List<Census.Tally> output, double slowestApproach) {}
