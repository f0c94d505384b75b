/**
 * Every message between a page and a worker, as types. A message is a plain JavaScript object that
 * TeaVM lets Java address by its fields, so it costs no code. A field that was never set reads as
 * undefined and not as null, so each type's factory sets them all.
 */
@NullMarked
package dev.lifeboard.client.protocol;

import org.jspecify.annotations.NullMarked;
