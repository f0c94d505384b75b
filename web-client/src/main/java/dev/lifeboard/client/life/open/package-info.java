/** Opens a pattern that is chosen, dropped or pasted. */
@NullMarked
package dev.lifeboard.client.life.open;

import org.jspecify.annotations.NullMarked;
