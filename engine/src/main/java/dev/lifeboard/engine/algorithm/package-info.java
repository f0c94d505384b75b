/** Opens boards as universes, and chooses which algorithm runs the infinite plane. */
@NullMarked
package dev.lifeboard.engine.algorithm;

import org.jspecify.annotations.NullMarked;
