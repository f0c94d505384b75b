/** The parts of the Life page that the rest builds on. */
@NullMarked
package dev.lifeboard.client.life.context;

import org.jspecify.annotations.NullMarked;
