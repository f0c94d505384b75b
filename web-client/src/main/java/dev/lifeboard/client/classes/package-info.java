/** What any page needs to take part in a class: a place in it, its API, and its changes. */
@NullMarked
package dev.lifeboard.client.classes;

import org.jspecify.annotations.NullMarked;
