/** Tells from the art which way a character faces. */
@NullMarked
package framewalk.slicing.direction;

import org.jspecify.annotations.NullMarked;
