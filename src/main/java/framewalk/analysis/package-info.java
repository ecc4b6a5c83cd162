/** What the pixels say about the frames: where the art is, and where it stands. */
@NullMarked
package framewalk.analysis;

import org.jspecify.annotations.NullMarked;
