/** From a picture to clips: its grid, its layout, and names for what is there. */
@NullMarked
package framewalk.slicing;

import org.jspecify.annotations.NullMarked;
