/**
 * JSON as Framewalk needs it: read with Jackson into values that know where they stood, and written
 * in a layout made for diffs.
 */
@NullMarked
package framewalk.json;

import org.jspecify.annotations.NullMarked;
