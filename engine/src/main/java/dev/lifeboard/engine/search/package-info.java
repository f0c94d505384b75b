/** Searches numbered soups, and keeps what they leave as data that can be resumed and joined. */
@NullMarked
package dev.lifeboard.engine.search;

import org.jspecify.annotations.NullMarked;
