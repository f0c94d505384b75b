package dev.lifeboard.engine.rule;

/**
 * The part of a rule that decides one cell.
 *
 * @param neighbours which cells of its 3x3 block the rule counts, from NW as bit 8 to SE as bit 0
 * @param count how many of those are alive
 * @param name such as {@code B3}, or {@code S2a} where the arrangement matters; empty where the
 *     rule is a table that no count or letter sums up
 */
public record Clause(int neighbours, int count, String name) {}
