/** The commands: a thin front on the session, as the window is. Loads no JavaFX. */
@NullMarked
package framewalk.cli;

import org.jspecify.annotations.NullMarked;
