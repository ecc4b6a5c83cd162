/** What the image formats share: bytes, checks, and pictures of several pages. */
@NullMarked
package framewalk.image.codec;

import org.jspecify.annotations.NullMarked;
