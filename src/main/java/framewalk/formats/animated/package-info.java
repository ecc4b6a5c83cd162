/** Animated GIF and APNG: clips as pictures that play by themselves. */
@NullMarked
package framewalk.formats.animated;

import org.jspecify.annotations.NullMarked;
