/** The {@code framewalk} format: a clip file with a packed atlas. */
@NullMarked
package framewalk.formats.framewalk;

import org.jspecify.annotations.NullMarked;
