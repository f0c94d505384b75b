/** The messages between the Search tab and its workers. */
@NullMarked
package dev.lifeboard.client.protocol.search;

import org.jspecify.annotations.NullMarked;
