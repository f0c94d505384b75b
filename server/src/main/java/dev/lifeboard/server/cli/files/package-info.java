/** Reads and writes the files that commands are given. */
@NullMarked
package dev.lifeboard.server.cli.files;

import org.jspecify.annotations.NullMarked;
