/**
 * Reads and writes GIFs. Ours have one palette for all frames, and of each frame only what changed.
 * The JDK's writer does neither, and cannot enlarge a picture as it compresses it.
 */
@NullMarked
package framewalk.image.gif;

import org.jspecify.annotations.NullMarked;
