/** The worker that runs soups for the Search tab. */
@NullMarked
package dev.lifeboard.client.life.search.worker;

import org.jspecify.annotations.NullMarked;
