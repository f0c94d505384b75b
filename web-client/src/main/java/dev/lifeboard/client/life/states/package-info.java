/** The picker of states, for rules of more than two. */
@NullMarked
package dev.lifeboard.client.life.states;

import org.jspecify.annotations.NullMarked;
