/** Makes Export's figures and films, away from the page. */
@NullMarked
package dev.lifeboard.client.life.export.worker;

import org.jspecify.annotations.NullMarked;
