/** The Life mode's part of Settings. */
@NullMarked
package dev.lifeboard.client.life.settings;

import org.jspecify.annotations.NullMarked;
