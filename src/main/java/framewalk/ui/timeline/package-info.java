/** The clip's frames in a row, each as wide as it is long. */
@NullMarked
package framewalk.ui.timeline;

import org.jspecify.annotations.NullMarked;
