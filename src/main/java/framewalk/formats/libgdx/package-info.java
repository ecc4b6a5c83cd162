/** The text texture atlas of libGDX, which Spine writes too. */
@NullMarked
package framewalk.formats.libgdx;

import org.jspecify.annotations.NullMarked;
