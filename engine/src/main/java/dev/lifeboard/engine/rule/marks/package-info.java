/**
 * History, Super and Investigator: states that add marks to any two-state rule on the 3x3 block.
 */
@NullMarked
package dev.lifeboard.engine.rule.marks;

import org.jspecify.annotations.NullMarked;
