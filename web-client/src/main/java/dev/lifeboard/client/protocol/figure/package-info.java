/** The messages that ask the analysis worker for figures and films. */
@NullMarked
package dev.lifeboard.client.protocol.figure;

import org.jspecify.annotations.NullMarked;
