/** A tournament at the command line: reading a folder of armies, and reporting the results. */
@NullMarked
package dev.lifeboard.server.cli.tournament;

import org.jspecify.annotations.NullMarked;
