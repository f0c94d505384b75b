/** Steps a rule by walking its decision diagram, for tables that are too large to be circuits. */
@NullMarked
package dev.lifeboard.engine.kernel.diagram;

import org.jspecify.annotations.NullMarked;
