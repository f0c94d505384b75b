/** Reads, plays and writes the script that a forum post carries for LifeViewer. */
@NullMarked
package dev.lifeboard.engine.script;

import org.jspecify.annotations.NullMarked;
