/** Red against blue on one Life board: the step, the outcome, challenges and the computer. */
@NullMarked
package dev.lifeboard.engine.battle;

import org.jspecify.annotations.NullMarked;
