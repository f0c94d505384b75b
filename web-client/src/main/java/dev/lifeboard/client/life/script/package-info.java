/** Follows the script in a pattern's comments, in the page and in the small player. */
@NullMarked
package dev.lifeboard.client.life.script;

import org.jspecify.annotations.NullMarked;
