/** The clip, large and playing, with its transport. */
@NullMarked
package framewalk.ui.preview;

import org.jspecify.annotations.NullMarked;
