/** What the file worker is asked, and what it says. */
@NullMarked
package dev.lifeboard.client.protocol.files;

import org.jspecify.annotations.NullMarked;
