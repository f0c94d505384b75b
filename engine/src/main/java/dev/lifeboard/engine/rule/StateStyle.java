package dev.lifeboard.engine.rule;

import dev.lifeboard.engine.message.Message;

/**
 * What a rule says about one of its states.
 *
 * @param colour as 0xRRGGBB. Like Golly's, it may have been chosen for a black background.
 */
public record StateStyle(int colour, Message name) {}
