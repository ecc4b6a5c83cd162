/** The XML texture atlas of Sparrow and Starling, which Adobe Animate and many others write too. */
@NullMarked
package framewalk.formats.sparrow;

import org.jspecify.annotations.NullMarked;
