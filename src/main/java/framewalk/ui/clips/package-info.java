/** The list of clips, each with a moving thumbnail. */
@NullMarked
package framewalk.ui.clips;

import org.jspecify.annotations.NullMarked;
