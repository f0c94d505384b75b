/** What the algorithms share. */
@NullMarked
package dev.lifeboard.engine.algorithm.common;

import org.jspecify.annotations.NullMarked;
