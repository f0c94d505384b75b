/** Runs on the JVM during the build, and is part of no script. */
@NullMarked
package dev.lifeboard.client.build;

import org.jspecify.annotations.NullMarked;
