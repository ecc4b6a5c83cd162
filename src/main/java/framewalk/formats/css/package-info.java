/** The {@code css} format: keyframes, and a page that plays them. */
@NullMarked
package framewalk.formats.css;

import org.jspecify.annotations.NullMarked;
