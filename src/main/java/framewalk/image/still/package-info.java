/** Decoders for the still formats that are only read: BMP, JPEG, TGA and PSD. */
@NullMarked
package framewalk.image.still;

import org.jspecify.annotations.NullMarked;
