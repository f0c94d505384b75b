/** What the Life page lends to its features. */
@NullMarked
package dev.lifeboard.client.life.bridge;

import org.jspecify.annotations.NullMarked;
