/** Rules that a file defines, by a table of transitions or as a tree, with up to 256 states. */
@NullMarked
package dev.lifeboard.engine.rule.table;

import org.jspecify.annotations.NullMarked;
