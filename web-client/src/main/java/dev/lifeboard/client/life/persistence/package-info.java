/** Keeps the Life board in autosave and links, and opens it again. */
@NullMarked
package dev.lifeboard.client.life.persistence;

import org.jspecify.annotations.NullMarked;
