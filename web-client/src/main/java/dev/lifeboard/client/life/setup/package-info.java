/** The Setup tab: rule, field and start. */
@NullMarked
package dev.lifeboard.client.life.setup;

import org.jspecify.annotations.NullMarked;
