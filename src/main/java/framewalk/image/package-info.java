/**
 * Image files to and from {@link framewalk.render.Pixels}, with every value as the file stores it.
 *
 * <p>The lossless formats are decoded here, straight into the pixel array: library readers convert
 * colours, drop some kinds of transparency and let damage pass in silence. JPEG and lossy WebP go
 * through ImageIO. A decoder throws {@link java.io.EOFException} for a file that is cut short and
 * {@link java.io.IOException} for other damage, and {@link framewalk.image.ImageFiles} words the
 * message.
 */
@NullMarked
package framewalk.image;

import org.jspecify.annotations.NullMarked;
