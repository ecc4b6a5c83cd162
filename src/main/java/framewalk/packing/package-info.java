/** Puts pictures on atlas pages. */
@NullMarked
package framewalk.packing;

import org.jspecify.annotations.NullMarked;
