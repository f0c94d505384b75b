/** What the Life mode's worker is asked, and what it says. */
@NullMarked
package dev.lifeboard.client.protocol.life;

import org.jspecify.annotations.NullMarked;
