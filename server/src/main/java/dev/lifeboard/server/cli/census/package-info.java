/** Runs a soup census on many threads. */
@NullMarked
package dev.lifeboard.server.cli.census;

import org.jspecify.annotations.NullMarked;
