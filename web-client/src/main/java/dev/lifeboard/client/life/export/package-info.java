/** The Export dialog. */
@NullMarked
package dev.lifeboard.client.life.export;

import org.jspecify.annotations.NullMarked;
