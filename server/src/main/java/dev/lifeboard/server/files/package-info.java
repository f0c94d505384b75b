/** Files on disk: read within limits, and written whole or not at all. */
@NullMarked
package dev.lifeboard.server.files;

import org.jspecify.annotations.NullMarked;
