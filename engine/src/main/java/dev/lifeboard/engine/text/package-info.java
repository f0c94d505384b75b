/** Characters as rules, files and games spell them. */
@NullMarked
package dev.lifeboard.engine.text;

import org.jspecify.annotations.NullMarked;
