package dev.lifeboard.engine.rule;

import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * The part of a rule that decides one cell.
 *
 * @param count its live neighbours, each by its {@link Rule#weight}; -1 if the rule counts none
 * @param name such as {@code B3}, or {@code S2a} where the arrangement matters; empty where no
 *     count or letter sums the decision up
 * @param reason a sentence that says what decided, where that was not the count
 */
public record Clause(int count, String name, @Nullable Message reason) {}
