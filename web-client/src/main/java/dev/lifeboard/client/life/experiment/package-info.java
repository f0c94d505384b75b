/** Experiments, inside the Learn tab: their form, their workers, their plot and their table. */
@NullMarked
package dev.lifeboard.client.life.experiment;

import org.jspecify.annotations.NullMarked;
