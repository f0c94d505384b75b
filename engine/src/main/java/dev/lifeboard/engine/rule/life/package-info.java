/** Life and its relatives, Generations included: every rule that is a table of 3x3 blocks. */
@NullMarked
package dev.lifeboard.engine.rule.life;

import org.jspecify.annotations.NullMarked;
