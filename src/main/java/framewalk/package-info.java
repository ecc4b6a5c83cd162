/** Framewalk, a sprite-sheet animation editor. */
@NullMarked
package framewalk;

import org.jspecify.annotations.NullMarked;
