/** Finds a sheet's grid of frames, and its background colour, from the pixels. */
@NullMarked
package framewalk.slicing.grid;

import org.jspecify.annotations.NullMarked;
