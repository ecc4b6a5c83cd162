/** Fields, buttons, bars and cards that look and behave alike in every pane. */
@NullMarked
package framewalk.ui.control;

import org.jspecify.annotations.NullMarked;
