/** What the parts of Learn ask of the lessons, and hear from them. */
@NullMarked
package dev.lifeboard.client.protocol.lesson;

import org.jspecify.annotations.NullMarked;
