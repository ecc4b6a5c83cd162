/**
 * Image files to and from {@link framewalk.render.Pixels}, with every value as the file stores it.
 *
 * <p>PNG and lossless WebP are decoded here. All else goes through ImageIO readers, behind guards
 * that keep them from converting colours, dropping transparency or letting damage pass in silence.
 * A decoder throws {@link java.io.EOFException} for a file that is cut short and {@link
 * java.io.IOException} for other damage, and {@link framewalk.image.ImageFiles} words the message.
 */
@NullMarked
package framewalk.image;

import org.jspecify.annotations.NullMarked;
