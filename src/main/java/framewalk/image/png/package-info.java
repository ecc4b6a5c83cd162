/** Reads and writes PNG and APNG. */
@NullMarked
package framewalk.image.png;

import org.jspecify.annotations.NullMarked;
