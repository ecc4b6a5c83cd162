/** Reads a tree of art as characters, effects and stills, and follows it on disk. */
@NullMarked
package framewalk.session.pack;

import org.jspecify.annotations.NullMarked;
