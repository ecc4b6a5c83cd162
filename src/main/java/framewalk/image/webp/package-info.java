/** Reads WebP. */
@NullMarked
package framewalk.image.webp;

import org.jspecify.annotations.NullMarked;
