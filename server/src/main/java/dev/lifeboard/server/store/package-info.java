/** Where saved boards and classes are kept: SQLite or PostgreSQL. */
@NullMarked
package dev.lifeboard.server.store;

import org.jspecify.annotations.NullMarked;
