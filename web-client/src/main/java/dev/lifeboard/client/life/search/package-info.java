/** The Search tab: a census of soups on every core. */
@NullMarked
package dev.lifeboard.client.life.search;

import org.jspecify.annotations.NullMarked;
