/** The life-board element, which plays a Life board in any site's page. */
@NullMarked
package dev.lifeboard.client.element;

import org.jspecify.annotations.NullMarked;
