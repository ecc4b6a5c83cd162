/** Views that show art in exact pixels, and the timer that moves them. */
@NullMarked
package framewalk.ui.canvas;

import org.jspecify.annotations.NullMarked;
