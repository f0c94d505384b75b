/** Edits a pattern's name, author, comments and labels, and copies it for the forum. */
@NullMarked
package dev.lifeboard.client.life.post;

import org.jspecify.annotations.NullMarked;
