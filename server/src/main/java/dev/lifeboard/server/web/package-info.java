/** The HTTP server: routes, limits and headers. */
@NullMarked
package dev.lifeboard.server.web;

import org.jspecify.annotations.NullMarked;
