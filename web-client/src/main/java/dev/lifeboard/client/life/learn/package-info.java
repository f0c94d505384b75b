/** The Learn tab, which leads to the lessons, the experiments and a class. */
@NullMarked
package dev.lifeboard.client.life.learn;

import org.jspecify.annotations.NullMarked;
