/** Saying what a sheet holds: other grids, layouts, characters and directions. */
@NullMarked
package framewalk.ui.layout;

import org.jspecify.annotations.NullMarked;
