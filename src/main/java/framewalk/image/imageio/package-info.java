/** Decoders for the still formats that are only read: BMP, JPEG, TGA and PSD. */
@NullMarked
package framewalk.image.imageio;

import org.jspecify.annotations.NullMarked;
