/** What every rule and every field can be asked, whatever its family. */
@NullMarked
package dev.lifeboard.engine.rule;

import org.jspecify.annotations.NullMarked;
