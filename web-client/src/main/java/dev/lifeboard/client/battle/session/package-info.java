/** The state of the Battle mode, in plain Java. */
@NullMarked
package dev.lifeboard.client.battle.session;

import org.jspecify.annotations.NullMarked;
