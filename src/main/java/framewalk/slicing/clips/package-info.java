/** What every way of cutting a sheet needs to make clips: cells, names and first hotspots. */
@NullMarked
package framewalk.slicing.clips;

import org.jspecify.annotations.NullMarked;
