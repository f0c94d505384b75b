/** Playback, editing, undo and the typed values of the Life mode, in plain Java. */
@NullMarked
package dev.lifeboard.client.life.session;

import org.jspecify.annotations.NullMarked;
