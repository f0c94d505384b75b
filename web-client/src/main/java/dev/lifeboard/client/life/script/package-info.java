/** Follows the script in a pattern's comments, as a feature of the Life page. */
@NullMarked
package dev.lifeboard.client.life.script;

import org.jspecify.annotations.NullMarked;
