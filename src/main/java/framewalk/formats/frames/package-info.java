/** The {@code frames} format: one numbered PNG for each step of a clip. */
@NullMarked
package framewalk.formats.frames;

import org.jspecify.annotations.NullMarked;
