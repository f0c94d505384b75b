/** Long work of a command, shared among threads. */
@NullMarked
package dev.lifeboard.server.cli.jobs;

import org.jspecify.annotations.NullMarked;
