/** Tells a sheet's art from its background, grid lines and captions. */
@NullMarked
package framewalk.slicing.grid.art;

import org.jspecify.annotations.NullMarked;
