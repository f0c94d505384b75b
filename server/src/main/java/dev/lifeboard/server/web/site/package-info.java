/** The pages and files of one release. */
@NullMarked
package dev.lifeboard.server.web.site;

import org.jspecify.annotations.NullMarked;
