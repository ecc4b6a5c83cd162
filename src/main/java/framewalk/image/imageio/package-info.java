/** The formats that an ImageIO reader decodes: BMP, JPEG, TGA and PSD. */
@NullMarked
package framewalk.image.imageio;

import org.jspecify.annotations.NullMarked;
