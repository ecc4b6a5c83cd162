/** The window's colours, fonts and text. */
@NullMarked
package framewalk.ui.theme;

import org.jspecify.annotations.NullMarked;
