/** What the analysis worker is asked, and what it says. */
@NullMarked
package dev.lifeboard.client.protocol.analysis;

import org.jspecify.annotations.NullMarked;
