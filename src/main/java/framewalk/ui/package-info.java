/** The window, a sub-package a pane. The only code that uses JavaFX. */
@NullMarked
package framewalk.ui;

import org.jspecify.annotations.NullMarked;
