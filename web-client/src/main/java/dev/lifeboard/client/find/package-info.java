/** The command search, which finds by name whatever the page can do. */
@NullMarked
package dev.lifeboard.client.find;

import org.jspecify.annotations.NullMarked;
