/** The Life mode's Help. */
@NullMarked
package dev.lifeboard.client.life.help;

import org.jspecify.annotations.NullMarked;
