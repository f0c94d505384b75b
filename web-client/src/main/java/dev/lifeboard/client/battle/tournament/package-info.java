/**
 * A class's tournament on the Battle page: handing in an army, refereeing, the table and replays.
 */
@NullMarked
package dev.lifeboard.client.battle.tournament;

import org.jspecify.annotations.NullMarked;
