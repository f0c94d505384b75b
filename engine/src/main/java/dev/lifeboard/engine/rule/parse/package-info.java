/** Reads rules, their names and their grids, by handing the text to the family that it is in. */
@NullMarked
package dev.lifeboard.engine.rule.parse;

import org.jspecify.annotations.NullMarked;
