/** The fold with the further shapes of field. */
@NullMarked
package dev.lifeboard.client.life.edges;

import org.jspecify.annotations.NullMarked;
