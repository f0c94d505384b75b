/** What the computer opponent's worker is asked, and what it says. */
@NullMarked
package dev.lifeboard.client.protocol.battle;

import org.jspecify.annotations.NullMarked;
