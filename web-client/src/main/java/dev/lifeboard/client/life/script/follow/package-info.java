/** Follows a forum post's script, for the Life page and for the element. */
@NullMarked
package dev.lifeboard.client.life.script.follow;

import org.jspecify.annotations.NullMarked;
