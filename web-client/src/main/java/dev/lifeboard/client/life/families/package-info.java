/** The fold that offers the families of rules beyond Life and its variants. */
@NullMarked
package dev.lifeboard.client.life.families;

import org.jspecify.annotations.NullMarked;
