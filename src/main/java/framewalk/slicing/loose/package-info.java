/** Sheets with no grid: finding each sprite, and putting them in reading order. */
@NullMarked
package framewalk.slicing.loose;

import org.jspecify.annotations.NullMarked;
