/** Seeded trials under settings of which one varies: their plan, their measures and their table. */
@NullMarked
package dev.lifeboard.engine.experiment;

import org.jspecify.annotations.NullMarked;
